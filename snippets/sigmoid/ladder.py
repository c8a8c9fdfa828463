import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
e, seventy_odds = np.e, 0.7 / 0.3
factor = np.exp(2)
scores = np.arange(-3, 4)

_, ax = plt.subplots(figsize=(4.6, 3.1))
bars = ax.bar(scores, bd.sigmoid(scores), color="C3", alpha=0.7)
ax.bar_label(bars, fmt="%.2f", padding=2)
ax.set(xlabel="score $z$", ylabel="probability $p$", ylim=(0, 1.1))
odds = [f"{value:.2g}" for value in np.exp(scores)]
top = ax.secondary_xaxis("top", xlabel="odds")
top.set_xticks(scores, odds)
plt.show()
