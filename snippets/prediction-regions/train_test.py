import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.1)}])
X, y = bd.datasets.customers()
X[:, 1] /= 1000  # salaries in thousands
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)

model = bd.fit(X_train, y_train)  # the only fit
train, test = model.score(X_train, y_train), model.score(X_test, y_test)

for title, points, labels in [
    (f"Training set: {train:.0%} right", X_train, y_train),
    (f"Test set: {test:.0%} right", X_test, y_test),
]:
    window = {"xlim": (13, 65), "ylim": (0, 180), "legend": False}
    ax = bd.plot_boundary(model, points, labels, **window)
    ax.set(title=title, xlabel="age (years)")
    ax.set(ylabel="salary (thousand dollars)")
plt.show()
