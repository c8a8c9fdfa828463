import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()
w, b = [1, 1], -3
scales = [round(10 ** (i / 20), 1) for i in range(31)]

window = {"xlim": (0, 4), "ylim": (0, 3.5)}
ax = bd.plot_boundary(bd.LogisticModel(w, b), X, y, shade=True, **window)
ax.set_aspect("equal")
plt.show()
