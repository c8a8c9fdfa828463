import numpy as np

import boundaries as bd

X, y = bd.datasets.wisconsin()
model = bd.fit(X, y)
candidates = np.arange(1, 20) / 20  # 0.05, 0.1, ... 0.95


def cheapest(cost_fp, cost_fn):
    """The candidate threshold with the least total cost on X and y."""
    costs = []
    for t in candidates:
        counts = bd.confusion_matrix(y, model.predict(X, t))
        costs.append(counts.fp + counts.fn)
    return candidates[np.argmin(costs)]
