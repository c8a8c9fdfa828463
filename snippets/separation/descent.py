import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()
n, l2, rate = len(y), 1, 0.5

for name, share in [("l2 / n", l2 / n), ("l2", l2)]:
    w, b = np.zeros(2), 0
    for _ in range(2000):
        error = bd.sigmoid(X @ w + b) - y
        w = w - rate * (error @ X / n + share * w)
        b = b - rate * error.mean()
    print(f"adding {name} * w gives", w.round(3))
print("bd.fit gives", bd.fit(X, y, l2=l2).w.round(3))
