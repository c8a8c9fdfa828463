import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X_train, X, y_train, y = bd.datasets.split(*bd.datasets.wisconsin())
model = bd.fit(X_train, y_train)
w, b = model.w, model.b

p = np.sort(model.predict_proba(X)[:, 1])
between = [0, *(p[1:] + p[:-1]) / 2, 1]  # one threshold in every gap
counts = [bd.confusion_matrix(y, model.predict(X, t)) for t in between]
roc = np.round([(c.false_positive_rate, c.recall) for c in counts], 3)

_, ax = plt.subplots(figsize=(3.3, 3))
ax.plot(between, [c.fp for c in counts], "--", label="false positives")
ax.plot(between, [c.fn for c in counts], label="false negatives")
ax.set(xlabel="threshold $t$", ylabel="samples")
ax.legend(loc="upper center")

stops = np.arange(101) / 100  # the slider's
tried = [bd.confusion_matrix(y, model.predict(X, t)) for t in stops]
safe = [c for c in tried if c.fn == 0][-1]
alarms = safe.fp
_, ax = plt.subplots(figsize=(3.3, 3))
ax.plot(*roc.T, color="C3")
ax.plot(safe.false_positive_rate, safe.recall, "ko")
ax.set(xlabel="false positive rate", ylabel="recall")
plt.show()
