import matplotlib.pyplot as plt
import numpy as np

plt.style.use("boundaries.course")
x1 = np.array([0, 4])
x2 = 3 - x1  # the boundary

_, ax = plt.subplots(figsize=(4.6, 3.5))
ax.plot(x1, x2, color="k")
ax.fill_between(x1, -1, x2, color="C0", alpha=0.15)
ax.fill_between(x1, x2, 3.5, color="C1", alpha=0.15)
ax.text(0.3, 0.5, "$x_1 + x_2 < 3$\npredict 0")
ax.text(2.2, 2.3, "$x_1 + x_2 \\geq 3$\npredict 1")
ax.set(xlabel="$x_1$", ylabel="$x_2$", xticks=range(5), yticks=range(4))
ax.set(xlim=(0, 4), ylim=(0, 3.5), aspect="equal")
plt.show()
