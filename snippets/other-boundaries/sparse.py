import numpy as np
from sklearn.linear_model import LogisticRegression

import boundaries as bd

names = ["radius", "texture", "perimeter", "symmetry", "concave_points"]
X, y = bd.datasets.wisconsin(names)
U = (X - X.mean(axis=0)) / X.std(axis=0)

squares = bd.fit(U, y, l2=20).w

lasso = LogisticRegression(l1_ratio=1, solver="saga", random_state=0)
known = lasso.get_params()
if known.get("penalty") == "l2":  # before 1.8, which ignores l1_ratio alone
    lasso.set_params(penalty="elasticnet")
if "alpha" in known:  # from 1.10
    lasso.set_params(alpha=20)
else:
    lasso.set_params(C=1 / 20)
sizes = lasso.set_params(tol=1e-8, max_iter=20_000).fit(U, y).coef_[0]
zeros = np.sum(sizes == 0)

print(f"{'':15}   L2    L1")
for name, one, other in zip(names, squares, sizes, strict=True):
    print(f"{name:15} {one:5.2f} {other:5.2f}")
