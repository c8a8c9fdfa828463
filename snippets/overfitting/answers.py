import numpy as np

import boundaries as bd

# The numeric question: terms of degree 1, 2 and 3
terms = 2 + 3 + 4

# Problem 1: labels from a coin
X, _ = bd.datasets.moons(20)
X_new, _ = bd.datasets.moons(2000, seed=99)
coin = np.random.RandomState(0)
y, y_new = coin.randint(0, 2, 20), coin.randint(0, 2, 2000)
model = bd.fit(X, y, degree=6, l2=1e-6)
training, held_out = model.score(X, y), model.score(X_new, y_new)

# Problem 2: ten times the data
X_new, y_new = bd.datasets.moons(2000, seed=99)
few, many = (
    bd.fit(*bd.datasets.moons(n), degree=6, l2=1e-6).score(X_new, y_new)
    for n in (60, 600)
)

print(f"{training:.0%}, {held_out:.0%}, {few:.0%}, {many:.0%}")
