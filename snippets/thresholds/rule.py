import numpy as np

import boundaries as bd

X, _ = bd.datasets.six_points()
z = X @ [1, 1] - 3
t = 0.7
print("by hand:", (z >= np.log(t / (1 - t))).astype(int))

line = bd.LogisticModel(w=[1, 1], b=-3)
print("predict:", line.predict(X, threshold=t))
print(line.text(threshold=t))
