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
