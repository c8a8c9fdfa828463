import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.rings()
circle = bd.LogisticModel(w=[1, 1], b=-1, powers=[[2, 0], [0, 2]])
line = bd.LogisticModel(w=[1, 1], b=-1)

for model, points, span, titles in [
    (circle, X, (-2.4, 2.4), ("As measured", "$x_1$", "$x_2$")),
    (line, X**2, (0, 2.6), ("Squared", "$x_1^2$", "$x_2^2$")),
]:
    _, ax = plt.subplots(figsize=(3.3, 3.3))
    ax.set(title=titles[0], xlabel=titles[1], ylabel=titles[2])
    window = {"xlim": span, "ylim": span, "legend": False}
    bd.plot_boundary(model, points, y, ax=ax, **window)
    ax.set_aspect("equal")
    ax.locator_params(integer=True)
plt.show()
