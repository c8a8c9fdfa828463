import numpy as np

import boundaries as bd

X, y, names = bd.datasets.heart_encoded()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)


def cost_of(p, y, miss):
    alarm = p >= 1 / (1 + miss)
    return miss * np.sum(~alarm & (y == 1)) + np.sum(alarm & (y == 0))


# For a quick trial: another penalty, and no cross-validation.
p = bd.fit(X_train, y_train, l2=1).predict_proba(X_train)[:, 1]
print(cost_of(p, y_train, miss=4))
