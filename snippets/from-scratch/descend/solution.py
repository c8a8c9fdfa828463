import numpy as np


def descend(X, y, rate, steps):
    """The last w and b, and a list of the cost after each step."""
    w = np.zeros(X.shape[1])
    b = 0
    costs = []
    for _ in range(steps):
        dw, db = gradient(X, y, w, b)
        w = w - rate * dw
        b = b - rate * db
        costs.append(cost(X, y, w, b))
    return w, b, costs


new_w, new_b, costs = descend(X, y, rate=0.5, steps=4)
print("w =", new_w, "b =", new_b)
print("costs:", np.round(costs, 3))
