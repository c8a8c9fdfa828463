import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.rings()
ellipse = bd.LogisticModel([1, 3], -3, powers=[[2, 0], [0, 2]])

_, ax = plt.subplots(figsize=(3.3, 3.1))
bd.plot_boundary(
    ellipse, X, y, xlim=(-2.6, 2.6), ylim=(-2.6, 2.6), ax=ax, legend=False
)
ax.set_aspect("equal")

_, ax = plt.subplots(figsize=(3.3, 3.1))
ax.set(xlabel="$u_1 = x_1^2$", ylabel="$u_2 = x_2^2$", aspect="equal")
line = bd.LogisticModel(ellipse.w, ellipse.b)
bd.plot_boundary(
    line, X**2, y, xlim=(0, 3), ylim=(0, 3), ax=ax, legend=False
)
plt.show()
