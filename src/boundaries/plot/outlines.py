"""The outline of a part of a grid over the unit square, with as few corners as will do."""

from typing import Any

import numpy as np
from contourpy import contour_generator

from boundaries.numerics.checks import Floats
from boundaries.plot.regions import Grid

SMOOTH = 7e-5  # how far a simplified outline may stray, as a share of the window
STEPPED = 0.45  # the same in cells, where nothing says where in a cell the edge is


def rings(inside: Grid, depths: Floats | None) -> list[Floats]:
    """Closed outlines: anticlockwise round a part, and clockwise round a hole.

    `depths` says how far each node is from the edge, in any units, and places it between them.
    """
    if not inside.any():
        return []
    corners, starts = _tracer(inside, depths).filled(0, np.inf)
    return _simplified(corners[0], starts[0], len(inside), depths)


def edges(inside: Grid, depths: Floats | None, hidden: Grid) -> list[Floats]:
    """The lines that part the inside from the rest, except where the rest is hidden."""
    if not inside.any():
        return []
    corners, starts = _tracer(inside, depths, hidden).lines(0)
    found = [] if corners[0] is None else _simplified(corners[0], starts[0], len(inside), depths)
    return [line for line in found if np.ptp(line, axis=0).max() > 1e-9]


def _tracer(inside: Grid, depths: Floats | None, hidden: Grid | None = None) -> Any:
    """ContourPy, on the smallest box that holds the part."""
    rows, columns = (np.flatnonzero(inside.any(axis=axis)) for axis in (1, 0))
    box = tuple(slice(max(held[0] - 1, 0), held[-1] + 2) for held in (rows, columns))
    heights = (2 * inside[box].view(np.int8) - 1) * (1 if depths is None else depths[box])
    if hidden is not None and hidden.any():
        heights = np.ma.array(heights, mask=hidden[box])
    ticks, form = np.linspace(0, 1, len(inside)), "ChunkCombinedOffset"
    return contour_generator(ticks[box[1]], ticks[box[0]], heights, fill_type=form, line_type=form)


def _simplified(corners: Floats, starts: Any, nodes: int, depths: Floats | None) -> list[Floats]:
    starts = starts.astype(int)
    kept = _needed(corners, starts, STEPPED / (nodes - 1) if depths is None else SMOOTH)
    return np.split(corners[kept], np.cumsum(kept)[starts[1:-1] - 1])


def _needed(corners: Floats, starts: Any, tolerance: float) -> Grid:
    """Which corners to keep, by Douglas and Peucker's rule, for all the rings at once.

    Between each two that are kept, keep the one furthest from their chord, until none is far.
    """
    frame = corners % 1 == 0
    turns = (np.diff(frame, axis=0) != 0).any(axis=1)  # where an outline meets or leaves the frame
    kept = (np.r_[turns, False] | np.r_[False, turns]) & frame.any(axis=1)
    kept |= np.repeat(np.diff(starts) < 10, np.diff(starts))  # a speck
    kept[starts[:-1]] = kept[starts[1:] - 1] = True
    points = corners[:, 0] + 1j * corners[:, 1]
    while True:
        ends, stretch = np.flatnonzero(kept), np.cumsum(kept) - 1
        start = points[ends][stretch]
        chord, offset = points[np.r_[ends[1:], -1]][stretch] - start, points - start
        share = (offset * chord.conj()).real / (np.abs(chord) ** 2 + 1e-300)
        far = np.abs(offset - share.clip(0, 1) * chord)
        furthest = np.flatnonzero(
            (far > tolerance) & (far == np.maximum.reduceat(far, ends)[stretch])
        )
        if not len(furthest):
            return kept
        kept[furthest[np.unique(stretch[furthest], return_index=True)[1]]] = True
