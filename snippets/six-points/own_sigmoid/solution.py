import numpy as np


def sigmoid(z):
    return 1 / (1 + np.exp(-z))


print(sigmoid(scores(X, w, b)))  # with your own scores, from above
