import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap")
line, curve = bd.fit(X, y), bd.fit(X, y, degree=2)
line_right, curve_right = (np.sum(m.predict(X) == y) for m in (line, curve))
total = len(y)

for title, model in [("Degree 1", line), ("Degree 2", curve)]:
    _, ax = plt.subplots(figsize=(3.3, 3.1))
    ax.set(title=title, xlabel="bill length (mm)", ylabel="bill depth (mm)")
    options = {"names": ["other", "Chinstrap"], "legend": False}
    bd.plot_boundary(model, X, y, ax=ax, xlim=(26, 70), **options)
plt.show()
