import numpy as np


def softmax(z):
    """The probabilities for a list of scores, one for each class."""
    powers = np.exp(np.array(z) - np.max(z))
    return powers / powers.sum()
