import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.wisconsin()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)
alarm, miss = 1, 9
t = alarm / (alarm + miss)

usual = bd.confusion_matrix(y_test, model.predict(X_test))
wary = bd.confusion_matrix(y_test, model.predict(X_test, t))
usual_cost, wary_cost = (alarm * c.fp + miss * c.fn for c in (usual, wary))
usual_accuracy, wary_accuracy = usual.accuracy, wary.accuracy
missed, alarms = wary.fn, wary.fp

_, ax = plt.subplots()
ax.set(
    xlabel="nucleus radius (image units)", ylabel="texture (grey levels)"
)
window = {"xlim": (6, 25), "ylim": (8, 42)}
(ends,) = bd.boundary_curves(model, **window)
ax.plot(*ends.T, "--", color="C4", label="$t = 0.5$")
options = {"threshold": t, "names": ["benign", "malignant"], **window}
bd.plot_boundary(model, X_test, y_test, ax=ax, **options)
ax.set_title(f"The boundary at $t = {t}$")
plt.show()
