import numpy as np


def curved_grid(w, b, degree, across, up):
    """As score_grid, for a model fitted to powers(X, degree)."""
    x1, x2 = np.meshgrid(across, up)
    nodes = np.column_stack([x1.ravel(), x2.ravel()])
    scores = powers(nodes, degree) @ w + b
    z = scores.reshape(x1.shape)
    return x1, x2, z


circle = np.array([0, 0, 1, 0, 1])  # the weights of x1² + x2²
x1, x2, z = curved_grid(circle, -1, 2, [0, 1, 2], [0, 3])
print(z)  # it should be [[-1 0 3] [8 9 12]]
