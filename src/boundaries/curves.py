"""Tracing the boundary: the curves along which the score equals the threshold's logit."""

from collections.abc import Callable
from typing import cast

import numpy as np
from contourpy import contour_generator
from numpy.typing import ArrayLike

from boundaries import checks
from boundaries.checks import Floats, Range
from boundaries.model import LogisticModel
from boundaries.sigmoids import cutoff

# Tracing happens in the unit square, so that both axes count equally whatever their units.
TICKS = np.linspace(0, 1, 201)
GRID = np.stack(np.meshgrid(TICKS, TICKS), axis=-1).reshape(-1, 2)
TOLERANCE = 2e-5


def boundary_curves(
    model: LogisticModel, xlim: ArrayLike, ylim: ArrayLike, threshold: float = 0.5
) -> list[Floats]:
    """The pieces of the boundary inside a window, each a (k, 2) array of points in order.

    A line is exact, and a smooth curve is within 1e-4 of the window's size. An island
    narrower than 1/200 of the window can be missed: zoom in on it.

    Examples:
        >>> line = LogisticModel([1, 2], -2)
        >>> boundary_curves(line, (0, 4), (0, 4))[0].round(9).tolist()
        [[2.0, 0.0], [0.0, 1.0]]
    """
    if not isinstance(model, LogisticModel) or model.n_features_in_ != 2:
        raise ValueError("boundary_curves needs a LogisticModel with two features.")
    xlim, ylim = checks.limits(xlim, "xlim"), checks.limits(ylim, "ylim")
    level = cutoff(threshold)
    if np.isinf(level):
        return []

    def height(points: Floats) -> Floats:
        return model.decision_function(to_window(points, xlim, ylim)) - level

    pieces = zero_lines(height(GRID))
    if model.powers.sum(axis=1).max() == 1:
        return [to_window(piece[[0, -1]], xlim, ylim) for piece in pieces]
    return [to_window(_refine(piece, height), xlim, ylim) for piece in pieces]


def to_window(points: Floats, xlim: Range, ylim: Range) -> Floats:
    """Points of the unit square, moved to the same places in a window."""
    low, high = np.array([xlim, ylim]).T
    return low + points * (high - low)


def zero_lines(heights: Floats) -> list[Floats]:
    """The curves that part the GRID's negative heights from the rest."""
    table = -heights.reshape(len(TICKS), -1)  # negated, as ContourPy puts a tie below the level
    pieces = cast(list[Floats], contour_generator(TICKS, TICKS, table).lines(0))
    return [piece for piece in pieces if np.ptp(piece, axis=0).max() > 1e-12]


def _refine(points: Floats, height: Callable[[Floats], Floats]) -> Floats:
    """The curve with its points moved onto the boundary, and more of them where it bends."""
    points = _settle(points, height)
    for _ in range(6):
        halfway = (points[:-1] + points[1:]) / 2
        settled = _settle(halfway, height)
        bent = np.flatnonzero(np.hypot(*(settled - halfway).T) > TOLERANCE)
        if not len(bent):
            break
        points = np.insert(points, bent + 1, settled[bent], axis=0)
    return points


def _settle(points: Floats, height: Callable[[Floats], Floats]) -> Floats:
    """Each point moved down the slope to height 0, by Newton's method."""
    for _ in range(4):
        slope = np.column_stack([height(points + h) - height(points - h) for h in np.eye(2) * 1e-6])
        slope = slope / 2e-6 * ((points > 0) & (points < 1))  # a point on the frame stays on it
        steepness = np.maximum(np.hypot(*slope.T), 1e-300)
        reach = TICKS[1] * steepness  # no move is longer than a cell of the grid
        move = np.clip(height(points), -reach, reach) / steepness
        points = np.clip(points - move[:, None] * (slope / steepness[:, None]), 0, 1)
    return points
