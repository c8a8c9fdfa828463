import numpy as np

xlim, ylim, steps = (0, 6), (0, 4), (0.5, 1)
X, y, start = [(1, 2), (5, 2)], [0, 1], [(2, 3)]
zero = np.interp(0, [-3, 1], [1, 5])


def crossing(x1, x2):
    return (x1, x2) == (zero, 2)


def halfway(x1, x2):
    return (x1, x2) == (3, 2)


def mirrored(x1, x2):
    return (x1, x2) == (6 - zero, 2)
