import matplotlib.pyplot as plt
import numpy as np
from sklearn.compose import make_column_transformer
from sklearn.linear_model import LogisticRegression
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import OneHotEncoder, StandardScaler

random = np.random.default_rng(0)  # made-up journeys
km, way = (
    random.uniform(0, 12, 300),
    random.choice(["bus", "car", "walk"], 300),
)
late = km + 3 * (way == "walk") - 2 * (way == "car") > random.logistic(
    6, 1, 300
)
X = list(zip(km, way, strict=True))

encode = (OneHotEncoder(handle_unknown="ignore"), [1])  # column 1 has words
columns = make_column_transformer(encode, remainder=StandardScaler())
model = make_pipeline(columns, LogisticRegression()).fit(X, late)

_, ax = plt.subplots(figsize=(4.2, 3.4), layout="constrained")
grid = np.linspace(0, 12, 100)
for name, line in [("walk", "-"), ("bus", "--"), ("car", ":")]:
    p = model.predict_proba([(x, name) for x in grid])[:, 1]
    ax.plot(grid, p, line, label=name)
ax.set(xlabel="distance (km)", ylabel="probability of being late")
ax.legend()
plt.show()
