import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression

import boundaries as bd

plt.style.use("boundaries.course")
X, species = bd.datasets.penguins()
model = LogisticRegression(max_iter=1000).fit(X, species)
w, b, names = model.coef_, model.intercept_, model.classes_.tolist()
y = [names.index(name) for name in species]
xlim, ylim, bird = (30, 62), (12, 23), (41.2, 22)
meeting = np.linalg.solve(
    w[1:] - w[0], b[0] - b[1:]
)  # where all three scores are equal

ax = bd.plot_boundary(model, X, species, xlim=xlim, ylim=ylim)
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
