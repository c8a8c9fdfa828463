import numpy as np

import boundaries as bd

X, y, names = bd.datasets.heart_encoded()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)


def cost_of(p, y, miss):
    alarm = p >= 0.5
    return np.sum(alarm != y)


# For a quick trial: another penalty, and no cross-validation.
p = bd.fit(X_train, y_train, l2=1).predict_proba(X_train)[:, 1]
print(cost_of(p, y_train, miss=4))
