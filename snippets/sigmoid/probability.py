import numpy as np

import boundaries as bd

x = np.array([1, 3, 5])
z = 2 * x - 5
p = 1 / (1 + np.exp(-z))
print("by hand:", p.round(3))

model = bd.LogisticModel(w=[2], b=-5)
print("class 0, class 1:")
print(model.predict_proba(x).round(3))
