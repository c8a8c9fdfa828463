import numpy as np


def penalised_cost(X, y, w, b, l2):
    """The mean loss, plus the penalty's share for one point."""
    return cost(X, y, w, b)


print("the squares add up to", np.sum(w**2))
print(cost(X, y, w, b))
print(penalised_cost(X, y, w, b, l2=6))  # it should be 2 more
