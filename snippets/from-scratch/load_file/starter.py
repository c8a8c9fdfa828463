import numpy as np


def load(name):
    """The features X and the labels y that are in a file."""
    table = np.loadtxt(name, delimiter=",")
    X = table  # it should be every column but the last
    y = table[0]  # it should be the last column
    return X, y


X, y = load("bills.csv")
print("X has the shape", X.shape)  # it should be (100, 2)
print("y has the shape", y.shape)  # it should be (100,)
