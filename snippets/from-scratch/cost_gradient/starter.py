import numpy as np


def gradient(X, y, w, b):
    """The cost's slope along each weight, and along the bias."""
    dw = np.zeros(len(w))
    db = 0
    return dw, db


dw, db = gradient(X, y, w, b)
print("dw =", dw)
print("db =", db)
