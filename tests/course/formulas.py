"""The check of each `/// equation | name` block in the course.

Each gives the equation's text up to its first = or \\ge, and computes its right side without
using the formula. `v` holds one random case: see `case`.
"""

from types import SimpleNamespace

import numpy as np
from scipy.optimize import brentq
from scipy.special import softmax

import boundaries as bd


def case(random):
    """A value for every symbol. p is the sigmoid of z; the rest are independent."""
    signed = "z w b x a c w_1 w_2 w_3 x_1 x_2 x_j v_1 v_2 v_j m_1 m_2 z_1 z_2 z_3"
    v = {name: random.choice([-1, 1]) * random.uniform(0.3, 2) for name in signed.split()}
    v |= {name: random.uniform(0.3, 3) for name in ["s_1", "s_2", "s_j", "c_FP", "c_FN", "z_B"]}
    v |= {"t": random.uniform(0.1, 0.9), "y": random.integers(2), "z_A": -random.uniform(0.3, 3)}
    return SimpleNamespace(**v, p=bd.sigmoid(v["z"]))


def slope(f, at):
    return (f(at + 1e-6) - f(at - 1e-6)) / 2e-6


def root(f, low=-99, high=99):
    return brentq(f, low, high)


def line(v):
    return bd.LogisticModel([v.w_1, v.w_2], v.b)


def height(model, x_1, threshold=0.5):
    """Where the traced boundary passes x_1."""
    (ends,) = bd.boundary_curves(model, (x_1, x_1 + 1), (-99, 99), threshold)
    return ends[ends[:, 0].argmin(), 1]


def gradient(v):
    """Of one point whose feature is x_j and whose score is z."""
    return bd.gradient(bd.LogisticModel([1], v.z - v.x_j), [v.x_j], [v.y])


def scaled_score(v, x):
    scaled = (np.array(x) - [v.m_1, v.m_2]) / [v.s_1, v.s_2]
    return bd.LogisticModel([v.v_1, v.v_2], v.c).decision_function([scaled])[0]


CHECKS = {
    "sigmoid": ("g(z) =", lambda v: bd.sigmoid(v.z)),
    "sigmoid-for-negative-scores": ("g(z) =", lambda v: bd.sigmoid(v.z)),
    "logit": ("z =", lambda v: v.z),
    "boundary-point": (
        "x =",
        lambda v: root(lambda x: bd.LogisticModel([v.w], v.b).predict_proba([x])[0, 1] - 0.5),
    ),
    "distance": ("d =", lambda v: line(v).distance([[v.x_1, v.x_2]])[0]),
    "slope-form": ("x_2 =", lambda v: height(line(v), v.x_1)),
    "crossing": ("f =", lambda v: np.interp(0, [v.z_A, v.z_B], [0, 1])),
    "loss": (r"\ell =", lambda v: bd.log_loss([v.z], [v.y])),
    "loss-slope": (
        r"\frac{\partial \ell}{\partial p} =",
        lambda v: slope(lambda p: bd.log_loss([bd.logit(p)], [v.y]), v.p),
    ),
    "sigmoid-slope": (r"\frac{\partial p}{\partial z} =", lambda v: slope(bd.sigmoid, v.z)),
    "gradient-w": (r"\frac{\partial \ell}{\partial w_j} =", lambda v: gradient(v)[0][0]),
    "gradient-b": (r"\frac{\partial \ell}{\partial b} =", lambda v: gradient(v)[1]),
    "real-weight": ("w_j =", lambda v: slope(lambda x: v.v_j * (x - v.m_1) / v.s_j, v.x)),
    "real-bias": ("b =", lambda v: scaled_score(v, [0, 0])),
    "threshold-score": (r"z \ge", lambda v: root(lambda z: bd.sigmoid(z) - v.t)),
    "threshold-shift": ("b' =", lambda v: -v.w_2 * height(line(v), 0, v.t)),
    "cost-threshold": ("t =", lambda v: root(lambda p: p * v.c_FN - (1 - p) * v.c_FP, 0, 1)),
    "wrong-side-loss": (r"\ell =", lambda v: bd.log_loss([v.z], [0])),
    "slice-bias": (
        "b' =",
        lambda v: bd.LogisticModel([v.w_1, v.w_2, v.w_3], v.b).decision_function([[0, 0, v.a]])[0],
    ),
    "softmax": ("p_1 =", lambda v: softmax([v.z_1, v.z_2, v.z_3])[0]),
}
