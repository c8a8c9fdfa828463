import numpy as np


def cost(X, y, w, b):
    """The mean loss of the model w, b on the points X with labels y."""
    return 0


print("the tiny example:", cost(X, y, w, b))
print("knowing nothing: ", cost(X, y, np.zeros(2), 0))
