import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
m, s = X.mean(axis=0), X.std(axis=0)
scaled = bd.gradient_descent((X - m) / s, y, rate=1, steps=500)[-1]
v, c = scaled.w, scaled.b

model = bd.LogisticModel(w=v / s, b=c - np.sum(v * m / s))
print("gradient descent:", model.text(), sep="\n")
print("bd.fit:", bd.fit(X, y).text(), sep="\n")

ax = bd.plot_boundary(model, X, y, label="gradient descent")
bd.plot_boundary(bd.fit(X, y), ax=ax, label="bd.fit")
ax.set(xlabel="age (years)", ylabel="salary (dollars)")
plt.show()
