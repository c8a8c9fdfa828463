import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
for w, b in [(6, -15), (-2, 5)]:
    _, ax = plt.subplots(figsize=(3.3, 3.1))
    bd.plot_boundary(bd.LogisticModel([w], b), xlim=(0, 5), ax=ax)
    ax.set(title=f"$w = {w}$, $b = {b}$", xlabel="tumour size $x$ (cm)")
plt.show()
