import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()
line = bd.LogisticModel(w=[1, 1], b=-3)

ax = bd.plot_boundary(line, X, y, xlim=(0, 4), ylim=(0, 3.5))
ax.set(aspect="equal")
plt.show()
