import numpy as np

import boundaries as bd

X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
U = (X - X.mean(axis=0)) / X.std(axis=0)  # standardised

w, b, rate = np.array([-1.0, 1.0]), 0.0, 1.0  # a poor start
for step in range(101):
    z = U @ w + b
    if step in (0, 3, 10, 100):
        print(f"step {step:3}: loss {bd.log_loss(z, y):.4f}")
    error = bd.sigmoid(z) - y
    w = w - rate * (error @ U) / len(y)
    b = b - rate * error.mean()
