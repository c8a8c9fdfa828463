import numpy as np


def accuracy(z, y):
    predicted = z >= 0
    return np.mean(predicted == y)


print(accuracy(scores(X, w, b), y))
