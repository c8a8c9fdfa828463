import numpy as np

import boundaries as bd

# The questions
quiz = bd.Confusion(tn=150, fp=10, fn=20, tp=30)
recall, precision, accuracy = quiz.recall, quiz.precision, quiz.accuracy

# Problem 1
spam_t = 19 / (19 + 1)
spam_z = bd.logit(spam_t)

# Problem 2: the circle
radius = np.sqrt(1 + bd.logit(0.9))
vanishes = bd.sigmoid(-1)

# Problem 3: always predict 0
lazy = bd.Confusion(tn=990, fp=0, fn=10, tp=0).accuracy

print(f"{spam_z = :.3f}, {radius = :.3f}, {vanishes = :.3f}")
