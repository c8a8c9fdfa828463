"""From scores to probabilities, and back."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.numerics import checks
from boundaries.numerics.checks import Floats


def sigmoid(z: ArrayLike) -> Floats:
    """The probability 1 / (1 + exp(-z)) of each score, with no overflow.

    Examples:
        >>> sigmoid([-1000, 0, 1000])
        array([0. , 0.5, 1. ])
    """
    z = checks.numbers(z, "z", infinite=True)
    with np.errstate(under="ignore"):
        small = np.exp(-np.abs(z))  # at most 1, whichever sign z has
    return np.where(z >= 0, 1, small) / (1 + small)


def logit(p: ArrayLike) -> Floats:
    """The score ln(p / (1 - p)) of each probability: the inverse of the sigmoid.

    Examples:
        >>> logit([0, 0.5, 0.7, 1]).round(3)
        array([ -inf, 0.   , 0.847,   inf])
    """
    p = checks.numbers(p, "p")
    if ((p < 0) | (p > 1)).any():
        raise ValueError("A probability must be between 0 and 1. Write 70% as 0.7.")
    with np.errstate(divide="ignore"):
        return np.log(p / (1 - p))


def log_loss(z: ArrayLike, y: ArrayLike) -> float:
    """The mean of -ln(probability of the true label), from scores `z` and labels `y`.

    Examples:
        >>> log_loss([-1000], [1])
        1000.0
    """
    checks.paired(z=z, y=y)
    z = checks.numbers(checks.column(z, "z"), "z", infinite=True)
    y = checks.labels(y, len(z))
    return float(np.logaddexp(0, np.where(y == 1, -z, z)).mean())


def cutoff(threshold: float) -> float:
    """The score at which the probability reaches the threshold.

    Examples:
        >>> cutoff(0.5)
        0.0
    """
    return float(logit(checks.number(threshold, "threshold", 0, 1)))
