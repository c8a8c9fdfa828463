import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()

ax = bd.plot_points(X, y)
for x1, x2 in X:
    ax.text(x1 + 0.12, x2 + 0.08, f"({x1:g}, {x2:g})")
ax.set(xlim=(0, 4), ylim=(0, 3.5), aspect="equal", yticks=range(4))
plt.show()
rings, crosses = X[y == 0], X[y == 1]
