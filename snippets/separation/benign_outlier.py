import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()

for size in (7, 20):
    sizes, labels = [*x, size], [*y, 0]
    model = bd.fit(sizes, labels, l2=1)
    _, ax = plt.subplots(figsize=(3.3, 3))
    bd.plot_boundary(
        model, sizes, labels, ax=ax, xlim=(-2, 23), legend=False
    )
    ax.plot(size, 0, "o", color="C4", mfc="none", ms=18, clip_on=False)
    ax.set_title(f"$w = {model.w[0]:.2f}$")
    ax.set_xlabel("tumour size $x$ (cm)")
plt.show()
cut = -model.b / model.w[0]
