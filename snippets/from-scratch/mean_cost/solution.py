import numpy as np


def cost(X, y, w, b):
    """The mean loss of the model w, b on the points X with labels y."""
    p = sigmoid(X @ w + b)
    given = np.where(y == 1, p, 1 - p)
    losses = -np.log(given)
    return np.mean(losses)


print("the tiny example:", cost(X, y, w, b))
print("knowing nothing: ", cost(X, y, np.zeros(2), 0))
