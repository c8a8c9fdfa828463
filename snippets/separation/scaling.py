import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()
z = X @ [1, 1] - 3

losses = []
for k in [1, 2, 10]:
    p = 1 / (1 + np.exp(-k * z))
    losses.append(np.mean(-y * np.log(p) - (1 - y) * np.log(1 - p)))
    print(f"times {k:2}: log loss {losses[-1]:.4f}")
once, twice, tenfold = losses
