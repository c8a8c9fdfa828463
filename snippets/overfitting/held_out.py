import numpy as np

import boundaries as bd

X, y = bd.datasets.moons(60)
X_new, y_new = bd.datasets.moons(2000, seed=99)

print("degree  training  held out")
for degree in range(1, 7):
    model = bd.fit(X, y, degree, l2=1e-6)
    training = np.mean(model.predict(X) == y)
    held_out = np.mean(model.predict(X_new) == y_new)
    print(f"{degree:6} {training:9.0%} {held_out:9.0%}")
