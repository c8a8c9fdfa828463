import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
X[:, 1] /= 1000
model = bd.fit(X, y, degree=2)
w, b, powers = model.w, model.b, model.powers
xlim, ylim, side = (15, 63), (0, 168), 12

# Each node is in the middle of its cell.
middles = (np.arange(side) + 0.5) / side
age, salary = np.meshgrid(*(a + (z - a) * middles for a, z in (xlim, ylim)))
nodes = np.column_stack([age.ravel(), salary.ravel()])
ax = bd.plot_points(nodes, model.predict(nodes), names=["no", "buys"])
ax.set(xlabel="age (years)", ylabel="salary (thousand dollars)")
plt.show()
