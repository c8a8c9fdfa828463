import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()
w, b = [1, 1], -3
scales = [1, 1.1, 1.2, 1.4, 1.6, 1.8, 2, 2.5, 3, 4, 5, 7, 10, 20, 50, 100]

window = {"xlim": (0, 4), "ylim": (0, 3.5)}
ax = bd.plot_boundary(bd.LogisticModel(w, b), X, y, shade=True, **window)
ax.set_aspect("equal")
plt.show()
