import numpy as np
from scipy.special import expit, logit
from scipy.stats import bernoulli
from sklearn.preprocessing import StandardScaler

import boundaries as bd


def slope(f, at):
    """Measured, by a small step each way."""
    return (f(at + 1e-6) - f(at - 1e-6)) / 2e-6


def charge(p, y):
    return -bernoulli.logpmf(y, p)


def case(random):
    """One point. `rest` is what the other features add to its score."""
    w, x, b = random.normal(size=3)
    y, p = random.integers(2), random.uniform(0.05, 0.95)
    z = logit(p)
    rest = z - w * x - b
    return {
        "x_j": x,
        "y": y,
        "z": z,
        "p": p,
        "ℓ": charge(p, y),
        "∂ℓ/∂p": slope(lambda p: charge(p, y), p),
        "∂p/∂z": slope(expit, z),
        "∂ℓ/∂w_j": slope(lambda w: charge(expit(w * x + rest + b), y), w),
        "∂ℓ/∂b": slope(lambda b: charge(expit(w * x + rest + b), y), b),
    }


def step(random):
    """One step of the package's gradient descent, on five points."""
    x, y = random.normal(size=5), random.integers(2, size=5)
    (w, b), rate = random.normal(scale=2, size=2), random.uniform(0.05, 0.5)
    start = bd.LogisticModel([w], b)
    new = bd.gradient_descent(x, y, rate, steps=1, start=start)[1]
    return {
        "w_j": w,
        "b": b,
        "α": rate,
        "new w_j": new.w[0],
        "new b": new.b,
        "∂L/∂w_j": slope(lambda w: charge(expit(w * x + b), y).mean(), w),
        "∂L/∂b": slope(lambda b: charge(expit(w * x + b), y).mean(), b),
    }


def standardised(random):
    """scikit-learn rescales. The real weights are read off the scores."""
    m, s = random.normal([40, 70], 5), random.uniform(2, 12, size=2)
    scaler = StandardScaler().fit([m - s, m + s])
    x = m + s * random.normal(scale=2, size=2)
    v_1, v_2, c = random.normal(scale=3, size=3)
    model = bd.LogisticModel([v_1, v_2], c)
    U = scaler.transform([x, [0, 0], *np.eye(2)])
    z, b, *at_ones = model.decision_function(U)
    return {
        "j": random.integers(1, 3),
        "x": x,
        "m": scaler.mean_,
        "s": scaler.scale_,
        "u": U[0],
        "v": model.w,
        "c": model.b,
        "z": z,
        "w": at_ones - b,
        "b": b,
    }


multiplied_out = real_weight = real_bias = standardised
