import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

import boundaries as bd

plt.style.use("boundaries.course")
X, species = bd.datasets.penguins()
model = LogisticRegression(max_iter=1000).fit(X, species)
accuracy = model.score(X, species)

ax = bd.plot_boundary(model, X, species, xlim=(27, 64), ylim=(11, 23))
ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
