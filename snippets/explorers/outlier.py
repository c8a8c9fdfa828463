import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()
sizes, labels = [*x, 25], [*y, 1]
slope, intercept = np.polyfit(sizes, labels, deg=1)

_, ax = plt.subplots()
ax.axline((0, intercept), slope=slope, ls="--", color="C4", label="line")
bd.plot_boundary(bd.fit(sizes, labels, l2=1), sizes, labels, ax=ax)
ax.set_xlabel("tumour size $x$ (cm)")
plt.show()
