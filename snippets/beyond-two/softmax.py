import numpy as np

z = np.array([2, 1, -1])  # one score for each species

p = np.exp(z) / np.exp(z).sum()
print("probabilities:", p.round(3))
print("predicted class:", z.argmax())
