"""Choosing the weights by Newton's method. What keeps it safe on hard data is in `safeguards`.

The bias is the weight of one more term, which is always 1, and `theta` lists it with the weights.
A point's margin is its score, negated for class 0, so it is positive on the point's own side.
"""

from contextlib import suppress

import numpy as np
from numpy.typing import ArrayLike

from boundaries.model import LogisticModel
from boundaries.numerics import checks, polynomials
from boundaries.numerics.checks import Floats
from boundaries.numerics.safeguards import Safeguards

SETTLED = 1e-4  # a step that moves the scores this little leaves an error of about its square


def newton(guard: Safeguards, theta: Floats) -> Floats:
    """The best theta. Each step jumps to the bottom of the bowl that matches the loss nearby."""
    margins = theta @ guard.terms
    while True:
        gradient, hessian = guard.add_up(derivatives, margins)
        if guard.l2:
            penalty = guard.l2 * (np.arange(len(theta)) < len(theta) - 1)  # none on the bias
            gradient += guard.on_axes(penalty * theta)
            hessian += guard.on_axes(np.diag(penalty))
        step = guard.solve(hessian, -gradient)
        if step is None:  # rounding hid the bowl's shape, so measure it again on better axes
            continue

        after = (theta + step) @ guard.terms
        moved = np.abs(after - margins)
        far = moved.argmax()  # which nearly always settles it, with no look at the rest
        is_near = guard.resolved and moved[far] < SETTLED * (1 + abs(after[far]))
        if is_near and (moved < SETTLED * (1 + np.abs(after))).all():
            guard.refuse_if_separated(after)
            return theta + step
        step, margins = guard.shortened(theta, step, margins, after, moved[far])
        theta = theta + step


def derivatives(terms: Floats, margins: Floats, counts: Floats) -> tuple[Floats, Floats]:
    """The slopes of the summed loss (its gradient), and how fast they change (its Hessian).

    `terms` has one column a point, negated for class 0. Each point counts `counts` times.
    """
    odds = np.exp(np.minimum(margins, 700))  # of the right label
    wrong = 1 / (1 + odds)  # the size of the error, p - y
    error = counts * wrong
    spread = terms * np.sqrt(error * odds * wrong)  # under the root is p (1 - p)
    return -(terms @ error), spread @ spread.T


def fit(
    X: ArrayLike,
    y: ArrayLike,
    degree: int = 1,
    l2: float = 0.0,
    *,
    sample_weight: ArrayLike | None = None,
) -> LogisticModel:
    """The model with the least summed log loss plus `l2 / 2 * |w|²`, in the units of `X`.

    It has every term up to `degree`, 2,000 at most. The bias is not penalised, and
    scikit-learn's `C` is `1 / l2`. A `sample_weight` of 3 counts a point as three rows. The
    model remembers a DataFrame's column names.

    Where no best fit exists it raises `SeparationError`. Where rounding could move a probability
    by 0.00001, or where one term repeats others and there is no penalty to choose between them,
    it raises a `ValueError` that says what to change.

    Examples:
        >>> fit([0, 1, 2, 3, 4, 5], [0, 0, 0, 1, 1, 1], l2=1).text()
        '1.121 x₁ = 2.802'
    """
    names, table = checks.column_names(X), checks.points(X, y, sample_weight=sample_weight)
    y, counts = checks.labels(y, len(table)), checks.counts(sample_weight, len(table))
    l2 = checks.number(l2, "l2", 0)
    powers = polynomials.all_powers(table.shape[1], checks.whole(degree, "degree", 1))
    if not counts.all():
        table, y, counts = table[counts > 0], y[counts > 0], counts[counts > 0]
    if y.min() == y.max():
        raise ValueError(f"y holds only one class, {y[0]:.0f}. A fit needs both 0s and 1s.")

    with np.errstate(all="ignore"):
        guard = Safeguards(table, 2 * y - 1, counts, powers, l2)
        start = np.zeros(len(powers) + 1)
        if sample := guard.sample():  # on a long table, a few rows show where to start
            with suppress(ValueError):
                start = guard.better_start(newton(sample, start))
        theta = newton(guard, start)
        size = guard.confirm(theta, names)
    model = LogisticModel(theta[:-1], theta[-1], powers, feature_names=names)
    model.l2, model.largest_sum = l2, size
    return model
