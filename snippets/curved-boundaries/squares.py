import numpy as np

import boundaries as bd

X = np.array([[0, 0], [0.5, -0.5], [1, 0], [-1, 1]])

features = np.column_stack([X, X**2])  # x1, x2, x1², x2²
z = features @ [0, 0, 1, 1] - 1
print("by hand:   ", z)

circle = bd.LogisticModel(w=[1, 1], b=-1, powers=[[2, 0], [0, 2]])
print("boundaries:", circle.decision_function(X))
print("predictions:", circle.predict(X))
