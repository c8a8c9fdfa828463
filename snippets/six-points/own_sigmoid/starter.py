import numpy as np


def sigmoid(z):
    return z


print(sigmoid(scores(X, w, b)))  # with your own scores, from above
