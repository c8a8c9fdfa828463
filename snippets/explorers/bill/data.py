import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
model = bd.fit(X, y)
w, b, names = model.w, model.b, ["Adelie", "Chinstrap"]
xlim, ylim, bird = (30, 59), (14, 23), (46, 15.6)

ax = bd.plot_boundary(model, X, y, names=names, xlim=xlim, ylim=ylim)
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
