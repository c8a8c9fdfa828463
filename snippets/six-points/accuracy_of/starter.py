import numpy as np


def accuracy(z, y):
    predicted = np.zeros(len(z))
    return np.mean(predicted == y)


print(accuracy(scores(X, w, b), y))
