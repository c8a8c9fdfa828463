import numpy as np


def cut(x, y):
    """The size at which the least squares line has height 0.5."""
    w, b = np.polyfit(x, y, deg=1)
    return -b / w
