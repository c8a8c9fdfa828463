import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
model = bd.fit(X, y)
penguins, right = len(y), (model.predict(X) == y).sum()

ax = bd.plot_boundary(model, X, y, names=["Adelie", "Chinstrap"])
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
