import numpy as np


def standardise(X):
    """X on one scale, and each column's mean and standard deviation."""
    m = X.mean()
    s = X.std()
    U = np.zeros(X.shape)
    return U, m, s


U, m, s = standardise(np.array([[40.0, 17.0], [50.0, 19.0]]))
print("m =", m, "s =", s)
print(U)
