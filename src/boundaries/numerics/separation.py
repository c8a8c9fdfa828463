"""Deciding whether a boundary can split the classes perfectly, in which case no fit is best."""

import numpy as np

from boundaries.numerics import conditioning
from boundaries.numerics.checks import Floats


class SeparationError(ValueError):
    """The classes can be split perfectly, so larger weights always fit better."""

    def __str__(self) -> str:
        return (
            "The classes are separable: a boundary leaves no point on its wrong side (some may "
            "lie on it). Larger weights then always lower the loss, so no best fit exists. "
            "Add a penalty, as in fit(X, y, l2=1)."
        )


def separable(rows: Floats) -> bool:
    """Whether some theta makes every margin, rows @ theta, at least 0 and one above 0.

    Think of each row as a pull. By Stiemke's lemma, no such theta exists exactly when
    positive multiples of all the rows cancel. So give each row a strength of at least 1 and
    make the total as short as possible (Lawson and Hanson's non-negative least squares).
    With orthonormal columns its length ends at 0, or stays at 1 or more: never a close call.

    >>> separable(np.array([[1.0], [2.0]])), separable(np.array([[1.0], [-2.0]]))
    (True, False)
    """
    pulls = conditioning.unit_rows(rows) @ conditioning.basis(rows)
    base = pulls.sum(axis=0)
    chosen, extra = np.zeros(0, dtype=int), np.zeros(0)  # the rows with more than 1, and by what
    shortest = np.inf
    while True:
        total = base + extra @ pulls[chosen]
        length = float(np.linalg.norm(total))
        if length < 0.5:
            return False
        along = pulls @ total
        along[chosen] = 0
        if along.min() > -1e-10 * length or length >= shortest:
            return True  # nothing pulls back, so total is such a theta
        shortest = length
        chosen, extra = np.append(chosen, along.argmin()), np.append(extra, 0)
        while True:
            best = np.linalg.lstsq(pulls[chosen].T, -base, rcond=None)[0]
            negative = np.flatnonzero(best < 0)
            if not len(negative):
                break
            # Go towards the best strengths until one reaches 0, and let that row go.
            reach = extra[negative] / (extra - best)[negative]
            spent = negative[reach.argmin()]
            extra = np.delete(extra + reach.min() * (best - extra), spent)
            chosen = np.delete(chosen, spent)
        extra = best
