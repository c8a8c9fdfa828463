import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
model = bd.fit(X, y)
(w1, w2), b = model.w, model.b
right, total = np.sum(model.predict(X) == y), len(y)
print(right, "of", total, "right")

ax = bd.plot_boundary(model, X, y, names=["Adelie", "Chinstrap"])
ax.set(xlabel="bill length $x_1$ (mm)", ylabel="bill depth $x_2$ (mm)")
plt.show()
