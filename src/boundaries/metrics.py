"""Counting the ways in which predictions are right and wrong."""

from math import nan
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from boundaries.numerics import checks
from boundaries.numerics.checks import Floats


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
    def f1(self) -> float:
        """The harmonic mean of precision and recall, which is high only when both are."""
        return _share(2 * self.tp, self.fp + self.fn)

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
    checks.paired(y=y, predicted=predicted)
    y = checks.labels(y)
    predicted = checks.labels(predicted, len(y), "predicted")
    return Confusion(*np.bincount((2 * y + predicted).astype(int), minlength=4).tolist())


class Roc(NamedTuple):
    """The corners of a ROC curve. Each predicts 1 where the score is at least its threshold."""

    false_positive_rate: Floats
    recall: Floats
    thresholds: Floats

    @property
    def area(self) -> float:
        """The chance that a point of class 1 outscores one of class 0. A tie counts half."""
        return float(np.diff(self.false_positive_rate) @ (self.recall[1:] + self.recall[:-1]) / 2)


def roc_curve(y: ArrayLike, scores: ArrayLike) -> Roc:
    """The ROC curve of some scores, or probabilities, from (0, 0) to (1, 1).

    Examples:
        >>> curve = roc_curve([0, 0, 1, 1], [-2, 1, 0, 3])
        >>> curve.recall, curve.area
        (array([0. , 0.5, 0.5, 1. , 1. ]), 0.75)
    """
    checks.paired(y=y, scores=scores)
    y = checks.labels(y)
    scores = checks.numbers(checks.column(scores, "scores", len(y)), "scores", infinite=True)
    if y.min() == y.max():
        raise ValueError(f"y holds only one class, {y[0]:.0f}. A ROC curve needs both 0s and 1s.")
    levels, level = np.unique(-scores, return_inverse=True)
    alarms, found = (np.r_[0, np.bincount(level, among).cumsum()] for among in (1 - y, y))
    return Roc(alarms / alarms[-1], found / found[-1], np.r_[np.inf, -levels])


def _share(part: int, rest: int) -> float:
    return part / (part + rest) if part + rest else nan
