import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 2.8)}])
X, y = bd.datasets.moons(60)
points = len(y)
window = {"xlim": (-2.4, 2.4), "ylim": (-1.8, 1.8), "legend": False}

for degree in [1, 3, 6]:
    model = bd.fit(X, y, degree, l2=1e-6)
    ax = bd.plot_boundary(model, X, y, **window)
    ax.set(title=f"Degree {degree}: {model.score(X, y):.0%} right")
plt.show()
