import numpy as np


def scores(x1, x2, w, b):
    """The score of each node, in a table of the shape of x1."""
    nodes = np.column_stack([x1.ravel(), x2.ravel()])
    z = nodes @ w + b
    return z.reshape(x1.shape)
