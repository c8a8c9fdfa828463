import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
z = np.linspace(-10, 10, 201)

_, ax = plt.subplots(figsize=(4.6, 3))
ax.hlines([0, 0.5, 1], -10, 10, color="C4", linestyle=":", linewidth=1)
ax.plot(z, bd.sigmoid(z), color="C3")
ax.plot(0, 0.5, "s", color="C3")
ax.text(0.7, 0.41, "$g(0) = 0.5$")
ax.text(-10, 0.06, "almost 0")
ax.text(10, 0.89, "almost 1", ha="right")
ax.set(xlabel="score $z$", ylabel="$g(z)$")
ax.set(xticks=range(-10, 11, 5), yticks=[0, 0.5, 1])
plt.show()
