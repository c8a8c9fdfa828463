import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.1)}])
for w, b in [(6, -15), (-2, 5)]:
    ax = bd.plot_boundary(bd.LogisticModel([w], b), xlim=(0, 5))
    ax.set(title=f"$w = {w}$, $b = {b}$", xlabel="tumour size $x$ (cm)")
plt.show()
