import numpy as np


def gradient(X, y, w, b):
    """The cost's slope along each weight, and along the bias."""
    errors = sigmoid(X @ w + b) - y
    dw = errors @ X / len(y)
    db = np.mean(errors)
    return dw, db


dw, db = gradient(X, y, w, b)
print("dw =", dw)
print("db =", db)
