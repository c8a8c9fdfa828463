import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.3)}])
circle = bd.LogisticModel(w=[1, 1], b=-1, powers=[[2, 0], [0, 2]])
window = {"xlim": (-2.4, 2.4), "ylim": (-2.4, 2.4), "legend": False}

for title, data in [
    ("With the data", bd.datasets.rings()),
    ("Without the data", ()),
]:
    ax = bd.plot_boundary(circle, *data, **window)
    ax.set(title=title, aspect="equal")
plt.show()
