import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
six, rings = bd.datasets.six_points(), bd.datasets.rings()
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
customers = X / [1, 1000], y


def setting(data, xlim, ylim, steps, ends, labels=("x₁", "x₂"), model=None):
    """The points, the reader's first line, and a model's to compare."""
    ax = bd.plot_points(*data, ax=plt.subplots()[1])
    ax.axline(*ends, color="k", linewidth=1.8)
    ax.set(xlim=xlim, ylim=ylim, xlabel=labels[0], ylabel=labels[1])
    return {
        "points": {"X": np.round(data[0], 3), "y": data[1]},
        "view": [labels[0], xlim, labels[1], ylim],
        "line": {"steps": steps, "ends": ends},
        "model": {"w": model.w, "b": model.b} if model else False,
    }


plane = (0, 4), (0, 3.5), (0.05, 0.05)
wide, usual = [(0.25, 2.1), (3.25, 0.2)], bd.LogisticModel([1, 1], -3)
settings = {
    "six": setting(six, *plane, [(0.5, 2.5), (3.5, 1.5)], model=usual),
    "rings": setting(
        rings, (-2, 2), (-2, 2), (0.05, 0.05), [(-1, -1.5), (1, 1.5)]
    ),
    "customers": setting(
        customers,
        *((15, 63), (0, 180), (0.5, 2), [(20, 102), (55, 88)]),
        ("age (years)", "salary (thousand dollars)"),
        bd.fit(*customers),
    ),
    "chances": setting(six, *plane, [(0.25, 2.75), (3.5, 1.5)]),
    "widest": setting(six, *plane, wide),
}
plt.show()
