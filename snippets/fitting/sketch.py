import numpy as np

xlim, ylim, steps = (-2, 4), (-1, 6), (0.5, 0.5)
labels, start = ("weight w₁", "weight w₂"), [(1, 2)]
X, y = start, [-1]
w, slopes, rate = np.array(start[0]), np.array([2, -4]), 0.5
new = w - rate * slopes


def downhill(w1, w2):
    return np.array_equal([w1, w2], new)


def uphill(w1, w2):
    return np.array_equal([w1, w2], w + rate * slopes)


def no_rate(w1, w2):
    return np.array_equal([w1, w2], w - slopes)
