import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.customers()
X[:, 1] /= 1000
X_train, _, y_train, y_test = bd.datasets.split(X, y)
total, train, test, bought = len(y), len(y_train), len(y_test), y.mean()

ax = bd.plot_points(X_train, y_train, names=["did not buy", "bought"])
ax.set(xlabel="age (years)", ylabel="salary (thousand dollars)")
plt.show()
