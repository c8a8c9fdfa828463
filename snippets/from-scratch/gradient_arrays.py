import numpy as np

X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])
y = np.array([0, 1, 1])
w = np.array([1.0, -1.0])
b = 0.5

p = 1 / (1 + np.exp(-(X @ w + b)))  # the shape (3,)
errors = p - y  # (3,)
dw = errors @ X / len(y)  # (3,) @ (3, 2) has the shape (2,)
db = np.mean(errors)  # one number

print("errors", errors.round(3))
print("dw =", dw.round(3))
print("db =", db.round(3))
