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

view = {"xlim": (6, 25), "ylim": (8, 42), "names": ["benign", "malignant"]}
ax = bd.plot_boundary(model, X_test, y_test, threshold=t, **view)
bd.plot_boundary(model, ax=ax, label="$t = 0.5$")
ax.set(title=f"The boundary at $t = {t}$")
ax.set(xlabel="nucleus radius (image units)")
ax.set(ylabel="texture (grey levels)")
plt.show()
