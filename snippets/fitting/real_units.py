import numpy as np

import boundaries as bd

X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
m, s = X.mean(axis=0), X.std(axis=0)
scaled = bd.gradient_descent((X - m) / s, y, rate=1, steps=500)[-1]
v, c = scaled.w, scaled.b

model = bd.LogisticModel(w=v / s, b=c - np.sum(v * m / s))
print("gradient descent:", model.text(), sep="\n")
print("bd.fit:", bd.fit(X, y).text(), sep="\n")
