import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.moons(60)
X_new, y_new = bd.datasets.moons(2000, seed=99)
degrees = np.arange(1, 7)
fits = [bd.fit(X, y, degree, l2=1e-6) for degree in degrees]
models = [{"w": fit.w, "b": fit.b, "powers": fit.powers} for fit in fits]
training = [100 - 100 * fit.score(X, y) for fit in fits]
held_out = [100 - 100 * fit.score(X_new, y_new) for fit in fits]
some = np.random.default_rng(0).choice(len(y_new), 250, replace=False)
X, X_some, y_some = X.round(3), X_new[some].round(2), y_new[some]

_, ax = plt.subplots(figsize=(4.6, 3))
ax.plot(degrees, training, "--", color="C4", label="training points")
ax.plot(degrees, held_out, color="C3", label="new points")
ax.set(xlabel="degree", ylabel="called wrongly (%)")
ax.legend()
plt.show()
