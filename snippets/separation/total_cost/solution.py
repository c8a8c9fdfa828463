import numpy as np

import boundaries as bd


def total(w, b, X, y, l2):
    """The summed log loss plus the penalty."""
    z = np.dot(X, w) + b
    return len(y) * bd.log_loss(z, y) + l2 / 2 * np.dot(w, w)
