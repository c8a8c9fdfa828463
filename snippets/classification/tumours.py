import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()

_, ax = plt.subplots(figsize=(4.6, 2.5))
bd.plot_points(x, y, ax=ax, names=["benign", "malignant"])
ax.set(xlabel="tumour size $x$ (cm)", ylabel="label $y$")
ax.set(yticks=[0, 1], ylim=(-0.3, 1.3))
plt.show()
