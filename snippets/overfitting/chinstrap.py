import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.1)}])
X, y = bd.datasets.penguins("Chinstrap")
line, curve = bd.fit(X, y), bd.fit(X, y, degree=2)
line_right, curve_right = (np.sum(m.predict(X) == y) for m in (line, curve))
total = len(y)

for title, model in [("Degree 1", line), ("Degree 2", curve)]:
    options = {"names": ["other", "Chinstrap"], "legend": False}
    ax = bd.plot_boundary(model, X, y, xlim=(26, 70), **options)
    ax.set(title=title, xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
