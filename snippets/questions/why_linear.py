import matplotlib.pyplot as plt
from sklearn.datasets import make_blobs
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression

X, y = make_blobs(80, centers=[[2, 2], [4, 5]], random_state=0)
model = LogisticRegression().fit(X, y)

_, ax = plt.subplots(figsize=(4.2, 3.4), layout="constrained")
lines = DecisionBoundaryDisplay.from_estimator(
    model,
    X,
    response_method="predict_proba",
    plot_method="contour",
    levels=[0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99],
    colors="black",
    linewidths=0.8,
    ax=ax,
)
ax.clabel(
    lines.surface_, manual=[(-0.7, 4.2), (-0.7, 5.6), (-0.7, 6.7), (2, 7.5)]
)
ax.plot(*X[y == 0].T, "o", mfc="none", label="class 0")
ax.plot(*X[y == 1].T, "x", label="class 1")
ax.set(xlabel="first feature", ylabel="second feature")
plt.show()
