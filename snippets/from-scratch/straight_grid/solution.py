import numpy as np


def score_grid(w, b, across, up):
    """Three tables of one shape: each node's x1, x2 and score."""
    x1, x2 = np.meshgrid(across, up)
    z = w[0] * x1 + w[1] * x2 + b
    return x1, x2, z


x1, x2, z = score_grid([1, -1], 0.5, [1, 2, 3], [10, 20])
print(z)
