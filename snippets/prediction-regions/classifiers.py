import matplotlib.pyplot as plt
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.tree import DecisionTreeClassifier

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.customers()
X[:, 1] /= 1000
X, X_test, y, y_test = bd.datasets.split(X, y)

neighbours = make_pipeline(StandardScaler(), KNeighborsClassifier(5))
tree = DecisionTreeClassifier(max_depth=2, random_state=0)
models = {
    "Nearest neighbours": neighbours.fit(X, y),
    "Decision tree": tree.fit(X, y),
}
ours = bd.fit(X, y)
line = ours.score(X_test, y_test)
curve = bd.fit(X, y, degree=2).score(X_test, y_test)

for name, model in models.items():
    _, ax = plt.subplots(figsize=(3.3, 3.1))
    title = f"{name}: {model.score(X_test, y_test):.0%}"
    ax.set(title=title, xlabel="age (years)")
    ax.set(ylabel="salary (thousand dollars)")
    window = {"xlim": (13, 65), "ylim": (0, 180), "legend": False}
    bd.plot_boundary(model, X_test, y_test, ax=ax, **window)
    bd.plot_boundary(ours, ax=ax, **window)
plt.show()
