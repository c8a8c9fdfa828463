import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use(["boundaries.course", {"figure.figsize": (3.3, 3.3)}])
X, y = bd.datasets.penguins("Gentoo", against="Adelie")
weak, strong = bd.fit(X, y, l2=0.1), bd.fit(X, y, l2=300)
weak_length, strong_length = np.hypot(*weak.w), np.hypot(*strong.w)

for l2, model in [(0.1, weak), (300, strong)]:
    options = {"names": ["Adelie", "Gentoo"], "legend": False}
    ax = bd.plot_boundary(model, X, y, shade=True, ylim=(10, 24), **options)
    ax.set(title=f"$\\lambda = {l2}$")
    ax.set(xlabel="bill length (mm)", ylabel="bill depth (mm)")
plt.show()
