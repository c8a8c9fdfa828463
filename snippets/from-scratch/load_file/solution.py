import numpy as np


def load(name):
    """The features X and the labels y that are in a file."""
    table = np.loadtxt(name, delimiter=",")
    X = table[:, :-1]
    y = table[:, -1]
    return X, y


X, y = load("bills.csv")
print("X has the shape", X.shape)  # it should be (100, 2)
print("y has the shape", y.shape)  # it should be (100,)
