import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, y = bd.datasets.wisconsin()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)


def rates(t):
    counts = bd.confusion_matrix(y_test, model.predict(X_test, t))
    return counts.false_positive_rate, counts.recall


p = np.sort(model.predict_proba(X_test)[:, 1])
between = [0, *(p[1:] + p[:-1]) / 2, 1]  # one threshold in every gap

_, ax = plt.subplots(figsize=(4.2, 3.9))
ax.plot(*np.transpose([rates(t) for t in between]), color="C3")
ax.plot([0, 1], [0, 1], ":", color="C4")
ax.text(0.55, 0.47, "guessing")
for t in [0.1, 0.5, 0.9]:
    across, up = rates(t)
    ax.plot(across, up, "s", color="k")
    ax.text(across + 0.03, up - 0.07, f"$t = {t}$")
ax.set(xlabel="false positive rate", ylabel="recall", aspect="equal")
plt.show()
