import numpy as np

x = np.array([0, 1, 2, 3, 4, 5])
y = np.array([0, 0, 0, 1, 1, 1])

w, b = np.polyfit(x, y, deg=1)  # the least squares line
cut = (0.5 - b) / w
predictions = (w * x + b >= 0.5).astype(int)

print(f"w = {w:.3f}, b = {b:.3f}, cut at {cut:.2f}")
print("labels     ", y)
print("predictions", predictions)
