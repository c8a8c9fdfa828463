import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.1)}])
X, y = bd.datasets.wisconsin(["radius", "texture", "smoothness"])
model = bd.fit(X, y)

for fixed in [0.08, 0.11]:
    flat = bd.LogisticModel(model.w[:2], model.b + model.w[2] * fixed)
    near = abs(X[:, 2] - fixed) < 0.005

    window = {"xlim": (6, 30), "ylim": (6, 40), "legend": False}
    ax = bd.plot_boundary(flat, X[near, :2], y[near], **window)
    ax.set(title=f"Smoothness {fixed}")
    ax.set(xlabel="radius (image units)", ylabel="texture (grey levels)")
plt.show()
