import numpy as np

import boundaries as bd

x = np.array([1, 2, 2.5, 3, 4])
z = 2 * x - 5
p = 1 / (1 + np.exp(-z))

print("z       ", z)
print("p       ", p.round(2))
print("p >= 0.5", (p >= 0.5).astype(int))
print("z >= 0  ", (z >= 0).astype(int))

model = bd.LogisticModel(w=[2], b=-5)
print("predict ", model.predict(x))
