import numpy as np
from scipy.special import expit, logit

import boundaries as bd


def case(random):
    """The odds at x, and one unit further on."""
    w, (b, x) = random.uniform(0.2, 0.45), random.normal([-2, 3])
    p = bd.LogisticModel([w], b).predict_proba([x, x + 1])
    old, new = p[:, 1] / p[:, 0]
    return {"w": w, "b": b, "x": x, "old odds": old, "new odds": new}


def bias_alone(random):
    """Measure how the summed loss bends, by moving the bias a little."""
    n = random.choice([2, 3, 30])
    z, y = logit(random.uniform(0.05, 0.95, n)), random.integers(2, size=n)
    near = [n * bd.log_loss(z + h, y) for h in (-1e-3, 0, 1e-3)]
    bend = np.diff(near, 2)[0] / 1e-6
    return {"H": bend, "p": expit(z), "SE": bend**-0.5}


def table(random):
    """Measure how each slope changes as each parameter does."""
    n = random.choice([2, 9])
    x, y = random.normal(scale=3, size=n), random.integers(2, size=n)
    # The model passes through two probabilities, at the first two points.
    z = logit(random.uniform(0.05, 0.95, 2))
    w = (z[1] - z[0]) / (x[1] - x[0])
    b = z[0] - w * x[0]

    def slopes(w, b):
        return n * np.hstack(bd.gradient(bd.LogisticModel([w], b), x, y))

    H = [
        (slopes(w + dw, b + db) - slopes(w - dw, b - db)) / 2e-5
        for dw, db in 1e-5 * np.eye(2)
    ]
    return {"H": H, "x": x, "h": expit(w * x + b) * expit(-w * x - b)}


def score(random):
    """Measured from x, the bias is the score at x. So fit again."""
    points, x = random.normal(size=60), random.normal(2)
    y = random.random(60) < expit(points)
    V = bd.covariance(bd.fit(points, y), points)
    moved = bd.covariance(bd.fit(points - x, y), points - x)
    return {
        "x": x,
        "V_ww": V[0, 0],
        "V_wb": V[0, 1],
        "V_bb": V[1, 1],
        "SE_z": np.sqrt(moved[1, 1]),
    }
