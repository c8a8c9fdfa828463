import math

import numpy as np


def sigmoid(z):
    small = np.exp(-np.abs(z))  # never above 1
    return np.where(z >= 0, 1 / (1 + small), small / (1 + small))


limit = np.log(np.finfo(float).max)
print(f"exp overflows above {limit:.1f}")

z = -1000
try:
    print("naive:", 1 / (1 + math.exp(-z)))
except OverflowError:
    print("naive: overflow")
print("safe: ", sigmoid(z))
