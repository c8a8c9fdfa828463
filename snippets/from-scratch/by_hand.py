import numpy as np

import boundaries as bd

X, y = np.array([[1, 2], [3, 1], [2, 4]]), np.array([0, 1, 1])
model = bd.LogisticModel([1, -1], 0.5)
z = model.decision_function(X)
z1, z2, z3 = z
p1, p2, p3 = bd.sigmoid(z)
q1 = 1 - p1
l1, l2, l3 = (bd.log_loss(z[[i]], y[[i]]) for i in range(3))
e1, e2, e3 = bd.sigmoid(z) - y
t1, t2, t3 = (bd.sigmoid(z) - y) * X[:, 0]
mean, (dw1, dw2), db = bd.log_loss(z, y), *bd.gradient(model, X, y)
nudged = bd.log_loss(z + 0.0001 * X[:, 0], y)
rise, nothing = nudged - mean, np.log(2)
measured = rise / 0.0001
terms = len(bd.fit(X, y, degree=6, l2=1).w)
