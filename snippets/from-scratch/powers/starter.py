import numpy as np


def powers(X, degree):
    """A table with a column for each product of powers of x1 and x2."""
    x1 = X[:, 0]
    x2 = X[:, 1]
    columns = []
    for total in range(1, degree + 1):
        columns.append(x1**total)
    return np.column_stack(columns)


point = np.array([[2, 3]])
print(powers(point, 2))  # it should be [[2 3 4 6 9]]
print(powers(point, 6).shape)  # it should be (1, 27)
