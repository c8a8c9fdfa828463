import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap")
model = bd.fit(X, y, degree=2)
p = model.predict_proba([[20, 8]])[0, 1]
shortest = X[y == 1, 0].min()

_, ax = plt.subplots()
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
ax.plot(20, 8, "D", color="k", label="a made-up bill")
window = {"xlim": (5, 66), "ylim": (2, 25)}
bd.plot_boundary(model, X, y, ax=ax, names=["other", "Chinstrap"], **window)
plt.show()
