import numpy as np


def predict(X, w, b):
    """An array with a 0 or a 1 for each row of X."""
    return np.zeros(len(X))


print("predicted", predict(X, w, b))
print("true     ", y)
print("accuracy ", np.mean(predict(X, w, b) == y))
