import numpy as np


def softmax(z):
    """The probabilities for a list of scores, one for each class."""
    z = np.array(z)
    return z / z.sum()
