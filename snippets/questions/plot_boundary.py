import matplotlib.pyplot as plt
from sklearn.datasets import make_moons
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

X, y = make_moons(120, noise=0.2, random_state=0)
steps = PolynomialFeatures(3), StandardScaler(), LogisticRegression()
model = make_pipeline(*steps).fit(X, y)

_, ax = plt.subplots(figsize=(4.2, 3.4), layout="constrained")
shown = DecisionBoundaryDisplay.from_estimator(
    model,
    X,
    response_method="predict_proba",
    cmap="coolwarm",
    alpha=0.3,
    ax=ax,
)
ax.contour(shown.xx0, shown.xx1, shown.response, [0.5], colors="black")
for label, marker in zip(model.classes_, "ox^s+Dv", strict=False):
    ax.plot(*X[y == label].T, marker, mfc="none", label=f"class {label}")
ax.set(xlabel="first feature", ylabel="second feature")
ax.legend(loc="upper left")
plt.show()
