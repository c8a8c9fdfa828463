import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
U = (X - X.mean(axis=0)) / X.std(axis=0)
start = bd.LogisticModel([-1, 1], 0)
path = bd.gradient_descent(U, y, rate=1, steps=100, start=start)
losses = [bd.log_loss(model.decision_function(U), y) for model in path]
earlier = {0: ":", 3: "-.", 10: "--"}

_, ax = plt.subplots(figsize=(3.3, 3.6))
ax.set(xlabel="age (standardised)", ylabel="salary (standardised)")
window = {"xlim": (-2.6, 2.6), "ylim": (-2.6, 3.2)}
for step, dashes in earlier.items():
    (ends,) = bd.boundary_curves(path[step], **window)
    ax.plot(*ends.T, dashes, color="C3", label=f"step {step}", zorder=3)
bd.plot_boundary(path[-1], U, y, ax=ax, legend=False, **window)
lines = ax.lines[:4]
names = [f"step {step}" for step in [*earlier, 100]]
ax.figure.legend(lines, names, loc="outside lower center", ncols=2)

_, ax = plt.subplots(figsize=(3.3, 3.1))
ax.plot(losses, color="C3", marker="s", markevery=[*earlier, 100])
for step in earlier:
    ax.text(step + 5, losses[step] + 0.01, f"step {step}")
ax.set(xlabel="step", ylabel="log loss $L$")
plt.show()
