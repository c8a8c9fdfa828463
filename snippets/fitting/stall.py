import matplotlib.pyplot as plt

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
U = (X - X.mean(axis=0)) / X.std(axis=0)
age_spread, salary_spread = X.std(axis=0)
ratio = round(salary_spread / age_spread, -2)

_, ax = plt.subplots(figsize=(4.6, 3.4))
final = []
for table, rate, style, name in [
    (X, 3e-9, ":C1", "raw, rate $3 \\times 10^{-9}$"),
    (X, 1e-10, "--C4", "raw, rate $10^{-10}$"),
    (U, 1, "-C3", "standardised, rate 1"),
]:
    path = bd.gradient_descent(table, y, rate, steps=30)
    losses = [bd.log_loss(m.decision_function(table), y) for m in path]
    ax.plot(losses, style, label=name, linewidth=1.6)
    final.append(losses[-1])
_, crawling, scaled = final
ax.set(xlabel="step", ylabel="log loss $L$")
ax.figure.legend(loc="outside lower center", ncols=2)
plt.show()
