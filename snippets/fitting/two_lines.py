import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.1)}])
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
X[:, 1] /= 1000
guess = bd.LogisticModel([0.02, 0.05], -5.5)
best = bd.fit(X, y)
guess_loss, best_loss = (
    bd.log_loss(model.decision_function(X), y) for model in (guess, best)
)

for title, model in [("A guess", guess), ("The fit", best)]:
    ax = bd.plot_boundary(model, X, y, ylim=(0, 180), legend=False)
    ax.set(title=title, xlabel="age (years)")
    ax.set(ylabel="salary (thousand dollars)")
plt.show()
