import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 2.8)}])
columns = ["body_mass_g", "bill_length_mm"]
sizes, species, y = bd.datasets.penguin_sexes(columns)
sizes = sizes / [1000, 1]
X = np.column_stack([sizes, species[:, None] == ["Chinstrap", "Gentoo"]])
model = bd.fit(X, y)
right = np.sum(model.predict(X) == y)
without = np.sum(bd.fit(sizes, y).predict(sizes) == y)

view = {"xlim": (2.4, 6.6), "ylim": (30, 62), "names": ["female", "male"]}
for name in np.unique(species):
    own = species == name
    at = {2: name == "Chinstrap", 3: name == "Gentoo"}
    ax = bd.plot_boundary(
        model, X[own], y[own], at=at, legend=False, **view
    )
    ax.set(title=name, xlabel="mass (kg)", ylabel="bill length (mm)")
plt.show()
