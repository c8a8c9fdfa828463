import numpy as np

X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])
y = np.array([0, 1, 1])
w = np.array([1.0, -1.0])
b = 0.5

z = X @ w + b  # (3, 2) @ (2,) has the shape (3,)
p = 1 / (1 + np.exp(-z))  # (3,)
given = np.where(y == 1, p, 1 - p)  # (3,)
losses = -np.log(given)  # (3,)
mean = np.mean(losses)  # one number

print("z     ", z)
print("p     ", p.round(3))
print("given ", given.round(3))
print("losses", losses.round(3))
print(f"mean loss = {mean:.3f}")
