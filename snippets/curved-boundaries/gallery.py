import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
blob = bd.LogisticModel(
    w=[1, 1, 2.5, 2], b=-1.5, powers=[[2, 0], [0, 2], [2, 1], [2, 2]]
)
islands = bd.LogisticModel(
    w=[-1, 4, -2, 1], b=-1.5, powers=[[4, 0], [2, 0], [0, 2], [1, 1]]
)
window = {"xlim": (-2.5, 2.5), "ylim": (-2.5, 2.5), "legend": False}

for model in [blob, islands]:
    _, ax = plt.subplots(figsize=(3.3, 3.3))
    bd.plot_boundary(model, ax=ax, **window)
    ax.set_title(f"${model.latex()}$", size=11.5)
    ax.set_aspect("equal")
plt.show()

# A term of degree k shares k factors between two features: k + 1 ways.
terms_2, terms_6 = (sum(k + 1 for k in range(1, d + 1)) for d in (2, 6))
