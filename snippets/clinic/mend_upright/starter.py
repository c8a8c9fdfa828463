import numpy as np


def boundary(w, b, across, up):
    """The arrays to draw the boundary from."""
    x2 = -(w[0] * np.array(across) + b) / w[1]
    return across, x2
