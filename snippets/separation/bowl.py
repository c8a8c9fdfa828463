import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()
z = X @ [1, 1] - 3
k = np.linspace(0, 4, 401)
loss = np.array([len(y) * bd.log_loss(scale * z, y) for scale in k])
penalty = 1 / 2 * (k**2 + k**2)
total = loss + penalty
best = k[total.argmin()]

_, ax = plt.subplots(figsize=(4.6, 3.2))
ax.plot(k, loss, "--", color="C4")
ax.plot(k, penalty, ":", color="C4")
ax.plot(k, total, color="C3", marker="s", markevery=[total.argmin()])
ax.text(4, 1, "summed loss", ha="right")
ax.text(2.15, 4, "penalty")
ax.text(1.7, 4.8, "total", color="C3", ha="right")
ax.set(xlabel="scale $k$ of all the parameters", ylabel="cost")
ax.set(xlim=(0, 4), ylim=(0, 7), xticks=range(5))
plt.show()
