import numpy as np


def boundary(w, b, across, up):
    """The arrays to draw the boundary from."""
    x1, x2 = np.meshgrid(across, up)
    return x1, x2, w[0] * x1 + w[1] * x2 + b
