import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.six_points()
# Each is the inverse of the one that is as far from the other end.
strengths = [0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.5, 1]
strengths += [round(1 / strength) for strength in strengths[-2::-1]]
fits = [bd.fit(X, y, l2=strength) for strength in strengths]
models = [{"w": model.w, "b": model.b} for model in fits]
lengths = [np.linalg.norm(model.w) for model in fits]

_, ax = plt.subplots(figsize=(4.6, 3))
ax.semilogx(strengths, lengths, color="C3")
ax.set(xlabel=r"penalty $\lambda$", ylabel=r"length of $\mathbf{w}$")
ax.margins(x=0)
above = ax.twiny()
above.set(xscale="log", xlim=(1 / strengths[0], 1 / strengths[-1]))
above.set_xlabel(r"$C = 1 / \lambda$")
plt.show()
