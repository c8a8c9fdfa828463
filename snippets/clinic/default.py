import matplotlib.pyplot as plt
from sklearn.linear_model import LogisticRegression

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
X = X / 100  # in decimetres
model = LogisticRegression()  # the mistake
accuracy = model.fit(X, y).score(X, y)

ax = bd.plot_boundary(model, X, y, names=["Adelie", "Chinstrap"])
ax.set(title="Wrong", xlabel="bill length (dm)", ylabel="bill depth (dm)")
plt.show()
