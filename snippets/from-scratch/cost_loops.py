import numpy as np

X = np.array([[1.0, 2.0], [3.0, 1.0], [2.0, 4.0]])
y = np.array([0, 1, 1])
w = np.array([1.0, -1.0])
b = 0.5

total = 0
for i in range(len(y)):  # each point
    z = b
    for j in range(len(w)):  # each feature
        z = z + w[j] * X[i, j]
    p = 1 / (1 + np.exp(-z))
    if y[i] == 1:
        loss = -np.log(p)
    else:
        loss = -np.log(1 - p)
    print(f"z = {z:4}, p = {p:.3f}, loss = {loss:.3f}")
    total = total + loss
mean = total / len(y)
print(f"mean loss = {mean:.3f}")
