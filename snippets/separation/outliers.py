import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
x, y = bd.datasets.tumours()
plain = bd.fit(x, y, l2=1)
fits = [bd.fit([*x, 20], [*y, label], l2=1) for label in (0, 1)]
w_plain, w_wrong, w_right = (model.w[0] for model in (plain, *fits))
z = plain.decision_function([20])[0]
cost_right, cost_wrong = bd.log_loss([z], [1]), bd.log_loss([z], [0])

for label, title in [(1, "On its own side"), (0, "On the wrong side")]:
    _, ax = plt.subplots(figsize=(3.3, 2.9))
    ax.set(title=title, xlabel="tumour size $x$ (cm)")
    options = {"xlim": (-1, 21), "legend": False}
    bd.plot_boundary(fits[label], [*x, 20], [*y, label], ax=ax, **options)
plt.show()
