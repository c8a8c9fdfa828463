import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.rings()

ax = bd.plot_points(X, y)
ax.set(xlim=(-2, 2), ylim=(-2, 2), aspect="equal")
plt.show()
