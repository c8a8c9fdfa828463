import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
line = bd.LogisticModel(w=[1, 1], b=-3)
point = np.array([2, 2])
z = line.decision_function([point])[0]
distance = line.distance([point])[0]
foot = point - distance * line.normal()
p, sharper = bd.sigmoid([z, 4 * z])

_, ax = plt.subplots()
ax.plot(*np.transpose([foot, point]), ":", color="C4")
ax.plot(*point, "x", color="C1", markersize=8)
ax.text(2.12, 2.05, f"(2, 2): $z = {z:g}$")
ax.text(1.88, 1.55, f"$d = {distance:.3f}$")
arrow = {"head_width": 0.12, "length_includes_head": True}
ax.arrow(0.5, 2.5, *line.w, width=0.025, color="C3", **arrow)
ax.text(1.2, 2.9, "$\\mathbf{w} = (1, 1)$", color="C3")
bd.plot_boundary(line, xlim=(0, 4), ylim=(0, 3.6), ax=ax, legend=False)
ax.set(aspect="equal", yticks=range(4))
plt.show()
