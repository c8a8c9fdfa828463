import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
U = (X - X.mean(axis=0)) / X.std(axis=0)
best = bd.fit(U, y)
start = bd.LogisticModel([-1, 1], 0)
path = bd.gradient_descent(U, y, rate=1, steps=100, start=start)
steps = np.array([model.w for model in path])

across, up = np.linspace(-1.5, 4, 45), np.linspace(-1, 3.5, 37)
losses = [
    [bd.log_loss(U @ [w1, w2] + best.b, y) for w1 in across] for w2 in up
]

_, ax = plt.subplots()
levels = [0.37, 0.4, 0.5, 0.7, 1]
rings = ax.contour(across, up, losses, levels, colors="C4", linewidths=1)
ax.clabel(rings, fmt="%g", fontsize=10)
ax.plot(*steps.T, ".-", color="C3", markevery=range(11), linewidth=1)
ax.annotate("start", start.w, (-10, 7), "data", "offset points")
ax.plot(*best.w, "*", color="k", markersize=9)
ax.set(xlabel="weight of age", ylabel="weight of salary", aspect="equal")
plt.show()
