import warnings

import matplotlib.pyplot as plt
from sklearn.exceptions import ConvergenceWarning
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.customers()
steps = [PolynomialFeatures(2)]  # the mistake
model = make_pipeline(*steps, LogisticRegression())
with warnings.catch_warnings(record=True) as caught:
    model.fit(X, y)
assert ConvergenceWarning in [warning.category for warning in caught]
accuracy = model.score(X, y)

ax = bd.plot_boundary(model, X, y)
ax.set(title="Wrong", xlabel="age (years)", ylabel="salary (dollars)")
plt.show()
