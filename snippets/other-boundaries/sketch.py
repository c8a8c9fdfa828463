import numpy as np

xlim, ylim, steps = (0, 5), (0, 5), (0.5, 0.5)
X, y = [(0.5, 1), (1, 1), (3, 3), (4.5, 3)], [0, 0, 1, 1]
start, ring, cross = [(0.5, 2), (4.5, 2)], X[1], X[2]


def widest(x1, x2):
    gaps = np.linalg.norm(np.subtract([ring, cross], [x1, x2]), axis=1)
    return np.isclose(*gaps)


def level(_, x2):
    return x2 == 2
