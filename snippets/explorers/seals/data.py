import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.shuttle()
xlim, cold = (28, 85), 31
circled = int((x * y).argmax())  # the warmest launch with damage

_, ax = plt.subplots(figsize=(4.6, 3.3))
names = ["sound", "damage"]
bd.plot_boundary(bd.fit(x, y), x, y, ax=ax, xlim=xlim, names=names)
ax.set_xlabel("temperature at launch (°F)")
plt.show()
