import matplotlib.pyplot as plt
import numpy as np

plt.style.use("boundaries.course")
p = np.linspace(0.005, 0.995, 199)
sure, unsure, wrong = -np.log([0.99, 0.5, 0.01])

_, ax = plt.subplots(figsize=(4.6, 3))
ax.plot(p, -np.log(p), color="C1")
ax.plot(p, -np.log(1 - p), "--", color="C0")
ax.text(0.08, 3.6, "if $y = 1$:\n$-\\ln(p)$", color="C1")
ax.text(0.92, 3.6, "if $y = 0$:\n$-\\ln(1 - p)$", color="C0", ha="right")
ax.set(xlabel="probability $p$ of class 1", ylabel="loss $\\ell$")
ax.set(xlim=(0, 1), ylim=(0, 5))
plt.show()
