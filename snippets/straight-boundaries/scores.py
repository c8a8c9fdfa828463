import numpy as np

X = np.array([[0.5, 1.5], [1, 1], [1.5, 0.5], [3, 0.5], [2, 2], [1, 2.5]])
y = np.array([0, 0, 0, 1, 1, 1])
w, b = np.array([1, 1]), -3

z = X @ w + b  # one dot product for each row
predictions = (z >= 0).astype(int)
accuracy = np.mean(predictions == y)

print("z:", z)
print("predictions:", predictions)
print("accuracy:", accuracy)
