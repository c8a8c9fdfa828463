import numpy as np
from scipy.optimize import minimize_scalar
from scipy.special import expit, logit
from scipy.stats import norm

import boundaries as bd

f_0, f_1 = norm(0).pdf, norm(2).pdf


def true_score(x, q):
    crosses, rings = q * f_1(x), (1 - q) * f_0(x)
    return logit(crosses / (crosses + rings))


def case(random):
    """The same two bells, in populations with two different shares."""
    x, (q, new) = random.normal(), random.uniform(0.05, 0.95, size=2)
    return {
        "x": x,
        "f_0": f_0,
        "f_1": f_1,
        "q": q,
        "q'": new,
        "z": true_score(x, q),
        "b": true_score(0, q),
        "b'": true_score(0, new),
    }


def weighted(random):
    """Search for the score with the least weighted loss in one strip."""
    z, r = random.normal(-2), random.uniform(0.2, 9)

    def loss(score):
        crosses = r * expit(z) * bd.log_loss([score], [1])
        return crosses + expit(-z) * bd.log_loss([score], [0])

    best = minimize_scalar(loss, tol=1e-12).x
    return {"z": z, "r": r, "z'": best}


def precision(random):
    y, predicted = random.integers(2, size=(2, 50))
    counts = bd.confusion_matrix(y, predicted)
    return {
        "q": np.mean(y),
        "precision": np.mean(y[predicted == 1]),
        "recall": counts.recall,
        "FPR": counts.false_positive_rate,
    }
