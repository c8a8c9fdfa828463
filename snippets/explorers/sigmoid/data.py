import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
settings = {"curve": {"z": -3}, "halves": {"z": -3}}

z = np.linspace(-6, 6, 121)
for start in settings.values():
    _, ax = plt.subplots(figsize=(4.6, 3))
    ax.plot(z, bd.sigmoid(z), color="C3")
    ax.plot(start["z"], bd.sigmoid(start["z"]), "ko")
    ax.set(xlabel="score $z$", ylabel="probability $p$")
plt.show()
