import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.moons(60)
X_new, y_new = bd.datasets.moons(2000, seed=99)
strengths = 10.0 ** np.arange(-6, 4)
models = [bd.fit(X, y, degree=6, l2=l2) for l2 in strengths]
training = [model.score(X, y) for model in models]
held_out = [model.score(X_new, y_new) for model in models]
best = np.argmax(held_out)
best_l2, best_accuracy = strengths[best], held_out[best]

_, ax = plt.subplots(figsize=(3.3, 3.1))
ax.semilogx(strengths, training, "--", color="C4", label="training")
ax.semilogx(strengths, held_out, color="C3", label="held out")
ax.plot(best_l2, best_accuracy, "s", color="C3")
ax.yaxis.set_major_formatter("{x:.0%}")
ax.set(xlabel="penalty $\\lambda$", ylabel="accuracy", title="Degree 6")
ax.legend(loc="upper right")

_, ax = plt.subplots(figsize=(3.3, 3.1))
window = {"xlim": (-2.4, 2.4), "ylim": (-1.8, 1.8), "legend": False}
bd.plot_boundary(models[best], X, y, ax=ax, **window)
ax.set_title(f"Degree 6, $\\lambda = {best_l2:g}$")
plt.show()
