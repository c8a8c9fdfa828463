import numpy as np

X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])
y = np.array([0, 1, 1])
w = np.array([1.0, -1.0])
b = 0.5

dw = np.zeros(len(w))
db = 0
for i in range(len(y)):  # each point
    z = b
    for j in range(len(w)):  # each feature
        z = z + w[j] * X[i, j]
    p = 1 / (1 + np.exp(-z))
    error = p - y[i]
    print(f"error = {error:.3f}")
    for j in range(len(w)):
        dw[j] = dw[j] + error * X[i, j]
    db = db + error
dw = dw / len(y)
db = db / len(y)
print("dw =", dw.round(3))
print("db =", db.round(3))
