import numpy as np


def penalised_descend(X, y, l2, rate, steps):
    """As descend, but with a penalty."""
    w = np.zeros(X.shape[1])
    b = 0
    costs = []
    for _ in range(steps):
        dw, db = penalised_gradient(X, y, w, b, l2)
        w = w - rate * dw
        b = b - rate * db
        costs.append(penalised_cost(X, y, w, b, l2))
    return w, b, costs


for l2 in [0, 3]:
    new_w, new_b, costs = penalised_descend(X, y, l2, rate=0.2, steps=50)
    print("l2 =", l2, "gives w =", np.round(new_w, 2))
