import numpy as np

print("  z      exp(-z)     g(z)")
for z in [-10, -2, 0, 2, 10]:
    term = np.exp(-z)
    print(f"{z:3} {term:12.5f} {1 / (1 + term):8.5f}")
