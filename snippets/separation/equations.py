import numpy as np
from scipy.special import expit
from scipy.stats import bernoulli, norm

import boundaries as bd


def case(random):
    """The loss of a point of class 0."""
    z = random.normal(scale=3)
    return {"z": z, "ℓ": -bernoulli.logpmf(0, expit(z))}


def total(random):
    """The penalty is how far the log of a bell curve falls from its top."""
    n = random.integers(2, 9)
    X, y = random.normal(size=(n, 2)), random.integers(2, size=n)
    w, l2 = random.normal(scale=2, size=2), random.uniform(0.1, 3)
    z = bd.LogisticModel(w, random.normal()).decision_function(X)
    spread = 1 / np.sqrt(l2)
    fall = norm.logpdf(0, scale=spread) - norm.logpdf(w, scale=spread)
    return {
        "n": n,
        "L": bd.log_loss(z, y),
        "λ": l2,
        "w": w,
        "total": fall.sum() - bernoulli.logpmf(y, expit(z)).sum(),
    }


def penalty_slope(random):
    """The rise is measured on the log of a bell curve, as above."""
    w, h, l2 = random.normal(scale=2), *random.uniform(0.1, [0.9, 5])
    before, after = -norm.logpdf([w, w + h], scale=1 / np.sqrt(l2))
    return {"w": w, "h": h, "λ": l2, "rise": after - before}


rise_over_step = penalty_slope


def penalised_gradient(random):
    """Both slopes are measured, by a small step each way."""
    n, l2 = random.integers(2, 9), random.uniform(0.1, 5)
    x, y, w = (
        random.normal(size=n),
        random.integers(2, size=n),
        random.normal(),
    )
    ends = w + np.array([-1e-6, 1e-6])
    losses = -bernoulli.logpmf(y, expit(np.outer(ends, x))).sum(axis=1)
    totals = losses - norm.logpdf(ends, scale=1 / np.sqrt(l2))
    return {
        "n": n,
        "λ": l2,
        "w_j": w,
        "∂L/∂w_j": np.diff(losses / n)[0] / 2e-6,
        "∂J/∂w_j": np.diff(totals / n)[0] / 2e-6,
    }
