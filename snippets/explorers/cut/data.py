import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()
xlim, cut = (-0.5, 5.5), 0.5

_, ax = plt.subplots(figsize=(4.6, 2.5))
bd.plot_points(x, y, ax=ax, names=["benign", "malignant"])
ax.axvline(cut, color="k", linewidth=1.8)
ax.set(xlabel="tumour size $x$ (cm)", xlim=xlim)
plt.show()
