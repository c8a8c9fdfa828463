"""Counting the ways in which predictions are right and wrong."""

from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from boundaries import checks


class Confusion(NamedTuple):
    """True negatives, false positives, false negatives and true positives.

    A share of no points, such as the precision when nothing is predicted 1, is NaN.
    """

    tn: int
    fp: int
    fn: int
    tp: int

    @property
    def accuracy(self) -> float:
        """The share of all points that are predicted rightly."""
        return _share(self.tp + self.tn, self.fp + self.fn)

    @property
    def precision(self) -> float:
        """The share of the points predicted 1 that really are 1."""
        return _share(self.tp, self.fp)

    @property
    def recall(self) -> float:
        """The share of the real 1s that are predicted 1."""
        return _share(self.tp, self.fn)

    @property
    def false_positive_rate(self) -> float:
        """The share of the real 0s that are predicted 1."""
        return _share(self.fp, self.tn)


def confusion_matrix(y: ArrayLike, predicted: ArrayLike) -> Confusion:
    """The four counts that compare the true labels `y` with the predicted ones.

    Examples:
        >>> counts = confusion_matrix([0, 0, 1, 1, 1], [0, 1, 1, 1, 1])
        >>> counts, counts.precision
        (Confusion(tn=1, fp=1, fn=0, tp=3), 0.75)
    """
    y = checks.labels(y)
    predicted = checks.labels(predicted, len(y), "predicted")
    return Confusion(*np.bincount((2 * y + predicted).astype(int), minlength=4).tolist())


def _share(part: int, rest: int) -> float:
    return part / (part + rest) if part + rest else nan
