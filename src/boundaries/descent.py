"""Gradient descent: a way to choose the weights that is slow enough to watch."""

import numpy as np
from numpy.typing import ArrayLike

from boundaries.model import LogisticModel
from boundaries.numerics import checks
from boundaries.numerics.checks import Floats
from boundaries.sigmoids import sigmoid


def gradient(
    model: LogisticModel, X: ArrayLike, y: ArrayLike, l2: float = 0
) -> tuple[Floats, float]:
    """The slope of the mean log loss along each weight, and along the bias.

    `l2` is the penalty of `fit`, which adds it to the summed loss. So here it is divided by the
    number of points, and each weight's slope gains `l2 * w / n`.

    Examples:
        >>> gradient(LogisticModel([0], 0), [1, 3], [0, 1])
        (array([-0.5]), 0.0)
        >>> gradient(LogisticModel([1], -2), [2, 2], [0, 1], l2=3)
        (array([1.5]), 0.0)
    """
    checks.paired(X=X, y=y)
    p = sigmoid(model.decision_function(X))
    error = p - checks.labels(y, len(p))
    pull = checks.number(l2, "l2", 0) * model.w
    return (error @ model.terms(X) + pull) / len(p), float(error.mean())


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    rate: float = 0.1,
    steps: int = 100,
    start: LogisticModel | None = None,
    l2: float = 0,
) -> list[LogisticModel]:
    """The starting model (all zeros unless given), then the model after each step.

    With small enough steps, and enough of them, it arrives where `fit` does with the same `l2`.

    Examples:
        >>> gradient_descent([1, 3], [0, 1], rate=1, steps=1)
        [LogisticModel(w=[0.0], b=0.0), LogisticModel(w=[0.5], b=0.0)]
    """
    checks.number(l2, "l2", 0)
    rate, zeros = checks.number(rate, "rate", 0), np.zeros(checks.points(X, y).shape[1])
    path = [start or LogisticModel(zeros, 0, feature_names=checks.column_names(X))]
    for _ in range(checks.whole(steps, "steps", 0)):
        model = path[-1]
        dw, db = gradient(model, X, y, l2)
        path.append(model._moved(model.w - rate * dw, model.b - rate * db))
    return path
