"""Choosing the weights: by gradient descent, to watch, and by Newton's method, to use."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import ArrayLike

from boundaries import checks, conditioning, polynomials
from boundaries.checks import Floats
from boundaries.model import LogisticModel
from boundaries.separation import SeparationError, separable
from boundaries.sigmoids import sigmoid

PATIENCE = 12  # Newton's method has usually settled by now; if not, look for separation
MAX_STEPS = 500


def gradient(model: LogisticModel, X: ArrayLike, y: ArrayLike) -> tuple[Floats, float]:
    """The slope of the mean log loss along each weight, and along the bias.

    Examples:
        >>> gradient(LogisticModel([0], 0), [1, 3], [0, 1])
        (array([-0.5]), 0.0)
    """
    p = sigmoid(model.decision_function(X))
    error = p - checks.labels(y, len(p))
    return error @ model.terms(X) / len(p), float(error.mean())


def gradient_descent(
    X: ArrayLike,
    y: ArrayLike,
    rate: float = 0.1,
    steps: int = 100,
    start: LogisticModel | None = None,
) -> list[LogisticModel]:
    """The starting model (all zeros unless given), then the model after each step.

    Examples:
        >>> gradient_descent([1, 3], [0, 1], rate=1, steps=1)
        [LogisticModel(w=[0.0], b=0.0), LogisticModel(w=[0.5], b=0.0)]
    """
    X, rate = checks.features(X), checks.number(rate, "rate", 0)
    path = [start or LogisticModel(np.zeros(X.shape[1]), 0)]
    for _ in range(checks.whole(steps, "steps", 0)):
        model = path[-1]
        dw, db = gradient(model, X, y)
        path.append(LogisticModel(model.w - rate * dw, model.b - rate * db, model.powers))
    return path


def fit(X: ArrayLike, y: ArrayLike, degree: int = 1, l2: float = 0.0) -> LogisticModel:
    """The model with the least summed log loss plus `l2 / 2 * |w|²`, in the units of `X`.

    It has every term up to `degree`, 2,000 at most. The bias is not penalised, and
    scikit-learn's `C` is `1 / l2`. Where no best fit exists it raises `SeparationError`.

    Examples:
        >>> fit([0, 1, 2, 3, 4, 5], [0, 0, 0, 1, 1, 1], l2=1).text()
        '1.121 x₁ = 2.802'
    """
    X = checks.features(X)
    y = checks.labels(y, len(X))
    l2 = checks.number(l2, "l2", 0)
    powers = polynomials.all_powers(X.shape[1], checks.whole(degree, "degree", 1))
    if y.min() == y.max():
        raise ValueError(f"y holds only one class, {y[0]:.0f}. A fit needs both 0s and 1s.")

    # The bias is the weight of the term x⁰ = 1. With the rows of class 0 negated,
    # rows @ theta is each point's margin: its score, made positive on its own side.
    with_bias = np.vstack([0 * powers[0], powers])
    signs = (2 * y - 1)[:, None]
    rows = polynomials.expand(X, with_bias) * signs
    scale = conditioning.typical_sizes(rows)
    rows /= scale
    roots = np.sqrt(l2) / scale * with_bias.any(axis=1)  # the penalty is |roots * theta|² / 2
    basis = conditioning.basis(rows, roots)
    conditioning.require_all_directions(basis, X, with_bias)

    for count, (theta, margin, settled) in enumerate(_newton(rows, roots, basis)):
        if l2 == 0 and margin.min() > 0:
            raise SeparationError
        if settled:
            return LogisticModel(theta[1:] / scale[1:], theta[0], powers)
        if l2 == 0 and count == PATIENCE:
            # Points that lie on the boundary can hide a separation from the test above.
            centred = conditioning.centred_terms(X, with_bias) * signs
            if separable(centred):
                raise SeparationError
    raise ValueError(conditioning.ADVICE)


def _newton(rows: Floats, roots: Floats, basis: Floats) -> Iterator[tuple[Floats, Floats, bool]]:
    """After each step of Newton's method: the parameters, the margins, and whether they settled."""

    def loss(theta: Floats) -> float:
        return float(np.logaddexp(0, -(rows @ theta)).sum() + np.sum((roots * theta) ** 2) / 2)

    def at(theta: Floats) -> tuple[Floats, Floats, Floats]:
        """Each point's margin, its odds of the right label, and its chance of the wrong one."""
        margin = rows @ theta
        odds = np.exp(np.minimum(margin, 700))
        return margin, odds, 1 / (1 + odds)

    theta = np.zeros(len(basis))
    margin, odds, wrong = at(theta)
    for _ in range(MAX_STEPS):
        data, penalty = basis.T @ rows.T, basis.T * roots
        downhill = data @ wrong - penalty @ (roots * theta)
        hessian = (data * (odds * wrong * wrong)) @ data.T + penalty @ penalty.T

        # Move to axes along which the loss curves equally. There Newton's step is the
        # downhill direction itself, and the next Hessian starts well conditioned.
        curvature, axes = np.linalg.eigh(hessian)
        floor = 1e-12 * curvature[-1]
        axes /= np.sqrt(np.maximum(curvature, floor))
        basis = basis @ axes
        step = basis @ (axes.T @ downhill)

        change = rows @ step
        settled = curvature[0] > floor and (np.abs(change) < 1e-5 * (1 + np.abs(margin))).all()
        # A step is safe if it moves no score by more than 1, or ends still going downhill.
        # Any other may have overshot, so halve it until the loss has not risen.
        while True:
            margin, odds, wrong = at(new := theta + step)
            safe = change @ wrong >= (roots * new) @ (roots * step) or np.abs(change).max() <= 1
            if safe or not loss(new) > loss(theta):
                break
            step, change = step / 2, change / 2
        theta = new
        yield theta, margin, bool(settled)
