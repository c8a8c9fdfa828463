import matplotlib.pyplot as plt
import numpy as np
from sklearn.linear_model import LogisticRegression

x = np.array([[0.5], [1], [1.5], [2], [2.8], [2.4], [3], [3.5], [4], [4.5]])
y = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1]
grid = np.linspace(0, 5, 200)[:, None]

# From version 1.10 the setting is alpha, which is 1 / C.
has_alpha = "alpha" in LogisticRegression().get_params()

_, ax = plt.subplots(figsize=(4.2, 3.4), layout="constrained")
for C, line in [(0.05, ":"), (1, "--"), (1000, "-")]:
    setting = {"alpha": 1 / C} if has_alpha else {"C": C}
    model = LogisticRegression(**setting).fit(x, y)
    p = model.predict_proba(grid)[:, 1]
    ax.plot(grid, p, line, label=f"C = {C}")
    print(f"C = {C:<5} weight {model.coef_[0, 0]:.2f}")
ax.plot(x, y, "o", color="black")
ax.set(xlabel="feature", ylabel="probability of class 1")
ax.legend()
plt.show()
