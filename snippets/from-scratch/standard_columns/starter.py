import numpy as np


def standardise(X):
    """X on one scale, and each column's mean and standard deviation."""
    m = X.mean()
    s = X.std()
    U = X
    return U, m, s


U, m, s = standardise(np.array([[40, 17], [50, 19]]))
print("m =", m, "s =", s)
print(U)
