import numpy as np


def sigmoid(z):
    """The probability for a score, or for each score in an array."""
    return z


print(sigmoid(0))  # it should be 0.5
print(sigmoid(np.array([-0.5, 2.5, -1.5])))
