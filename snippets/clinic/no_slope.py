import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X = np.array([[2, 1], [3, 3], [4, 2], [6, 1], [7, 3], [8, 2]])
y = np.array([1, 1, 1, 0, 0, 0])
w, b = np.array([-1, 0]), 5
x1 = np.array([1, 9])
with np.errstate(divide="ignore"):  # NumPy does warn about this
    x2 = -(w[0] * x1 + b) / w[1]  # the mistake

_, ax = plt.subplots(figsize=(4.6, 3.2))
bd.plot_points(X, y, ax=ax)
ax.plot(x1, x2, color="k")
ax.set(title="Wrong", xlim=(1, 9), ylim=(0, 4))
plt.show()
