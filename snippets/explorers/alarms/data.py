import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X_train, X, y_train, y = bd.datasets.split(*bd.datasets.wisconsin())
model = bd.fit(X_train, y_train)
w, b, names = model.w, model.b, ["benign", "malignant"]
labels = ["nucleus radius (image units)", "texture (grey levels)"]

ax = bd.plot_boundary(model, X, y, names=names)
ax.set(xlabel=labels[0], ylabel=labels[1])
plt.show()
