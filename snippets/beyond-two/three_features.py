import numpy as np

import boundaries as bd

X, y = bd.datasets.wisconsin(["radius", "texture", "smoothness"])
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)

model = bd.fit(X_train, y_train)
z = X_test @ model.w + model.b  # the same line of code as ever
three = np.mean((z >= 0) == y_test)
two = bd.fit(X_train[:, :2], y_train).score(X_test[:, :2], y_test)

print(f"two features:   {two:.1%}")
print(f"three features: {three:.1%}")
