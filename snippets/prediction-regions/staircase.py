import matplotlib.pyplot as plt
import numpy as np

import boundaries as bd

plt.style.use("boundaries.course")
X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
model = bd.fit(X, y, degree=2)
ages, salaries = np.linspace(15, 63, 20), np.linspace(5_000, 160_000, 20)
age, salary = np.meshgrid(ages, salaries)
nodes = np.column_stack([age.ravel(), salary.ravel()])

for title, heights, level in [
    ("Tracing the predictions", model.predict(nodes), 0.5),
    ("Tracing the score", model.decision_function(nodes), 0),
]:
    _, ax = plt.subplots(figsize=(3.3, 2.9))
    table = heights.reshape(age.shape)
    ax.contour(age, salary / 1000, table, levels=[level], colors="k")
    ax.text(20, 40, "predict 0")
    ax.text(45, 135, "predict 1")
    ax.set(title=title, xlabel="age (years)")
    ax.set(ylabel="salary (thousand dollars)")
plt.show()
