import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.wisconsin()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)
tested = len(y_test)
tn, fp, fn, tp = bd.confusion_matrix(y_test, model.predict(X_test))

_, ax = plt.subplots()
ax.set(
    xlabel="nucleus radius (image units)", ylabel="texture (grey levels)"
)
missed = X_test[(y_test == 1) & (model.predict(X_test) == 0)]
ax.plot(*missed.T, "s", color="k", mfc="none", ms=10, mew=1, label="missed")
bd.plot_boundary(
    model, X_test, y_test, ax=ax, names=["benign", "malignant"]
)
plt.show()
