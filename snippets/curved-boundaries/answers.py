import numpy as np

import boundaries as bd

# The numeric question: z = x1² + x2² - 9
radius = np.sqrt(9)

# Problem 1: a circle about (2, 1) of radius 3, with class 1 inside
w, b = [4, 2, -1, -1], 9 - 2**2 - 1**2
model = bd.LogisticModel(w, b, [[1, 0], [0, 1], [2, 0], [0, 2]])
at_centre, at_edge = model.decision_function([[2, 1], [5, 1]])

# Problem 2: (x - 36)(x - 38)
fever = np.poly([36, 38])
linear, constant = fever[1:]

print(f"{at_centre = :g}, {at_edge = :g}")
print(f"{linear = :g}, {constant = :g}")
