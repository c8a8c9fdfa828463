import numpy as np

import boundaries as bd

# The numeric question
penalty = 2 / 2 * (3**2 + 4**2)
with_bias, not_halved = penalty + 10**2, 2 * penalty

# Problem 1: a tie
x, y = np.array([0, 1, 1, 2]), [0, 0, 1, 1]
floor = bd.log_loss(1000 * (x - 1), y)

# Problem 3: millimetres instead of centimetres
x, y = bd.datasets.tumours()
in_cm = bd.fit(x, y, l2=1).predict_proba([3])[0, 1]
in_mm = bd.fit(10 * x, y, l2=1).predict_proba([30])[0, 1]

print(f"{floor = :.3f}, {in_cm = :.2f}, {in_mm = :.2f}")

# The penalised slope
slope = round(-0.5 + 2 / 20 * 3, 9)
mixed, halved = -0.5 + 2 * 3, round(-0.5 + 2 / 40 * 3, 9)
