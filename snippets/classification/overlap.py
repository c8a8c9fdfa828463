import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.wisconsin(["radius"])
model = bd.fit(X, y)
samples, accuracy = len(y), model.score(X, y)
smallest_malignant, largest_benign = X[y == 1].min(), X[y == 0].max()

ax = bd.plot_boundary(model, X, y, names=["benign", "malignant"])
ax.set(xlabel="mean radius of the nuclei (image units)")
plt.show()
