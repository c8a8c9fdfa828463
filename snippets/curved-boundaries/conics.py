import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
xor = bd.datasets.xor()
window = {"xlim": (-2, 2), "ylim": (-2, 2), "legend": False}

for name, w, b, powers, data in [
    ("Ellipse", [1, 3], -3, [[2, 0], [0, 2]], ()),
    ("Parabola", [-1, 1], 1, [[2, 0], [0, 1]], ()),
    ("Hyperbola", [2, -2], -1, [[2, 0], [0, 2]], ()),
    ("XOR", [-1], 0, [[1, 1]], xor),
]:
    model = bd.LogisticModel(w, b, powers)
    _, ax = plt.subplots(figsize=(3.3, 3.3))
    bd.plot_boundary(model, *data, ax=ax, **window)
    ax.set(title=f"{name}: ${model.latex()}$", aspect="equal")
    ax.set_yticks(range(-2, 3))
plt.show()
