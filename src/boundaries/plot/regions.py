"""Mapping a function whose answers are few, such as a prediction, over the unit square.

A coarse grid is asked first. After that only the places where the answer changes are, so the map
is as fine as a screen's pixels at a small part of the cost.
"""

from collections.abc import Callable
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boundaries.numerics.checks import Floats

Grid = NDArray[Any]  # one row for each height, from the bottom

COARSE, FINE = 64, 512  # cells along each side
MOST = 30_000  # places asked at once. A map that needs more is noise, and stays coarser.
CHASES, REACH = 16, 24  # after slivers that slip between the coarse nodes, and the cells of each


def survey(ask: Callable[[Floats], Grid], seeds: Floats, cells: int = COARSE) -> Grid:
    """The answer at each node. `seeds` are places that matter, such as those of the data."""
    known = np.ones((cells + 1, cells + 1), dtype=bool)
    answers = ask(np.vstack([places(known), seeds]))
    grid, at_seeds = answers[: known.size].reshape(known.shape), answers[known.size :]
    while len(grid) <= max(FINE, 4 * cells):
        fine = grid.repeat(2, axis=0).repeat(2, axis=1)[:-1, :-1]
        sure = np.zeros(fine.shape, dtype=bool)
        sure[::2, ::2] = known
        doubtful = _mixed(grid)
        rows, columns = _cells(seeds, len(grid))
        doubtful[rows, columns] |= grid[rows, columns] != at_seeds
        wanted = _corners(doubtful.repeat(2, axis=0).repeat(2, axis=1)) & ~sure
        if np.count_nonzero(wanted) > MOST:
            break
        grid, known = fine, sure | wanted
        if wanted.any():
            grid[wanted] = ask(places(wanted))

    _plant(grid, known, seeds, at_seeds)
    for _ in range(CHASES):
        wanted = borders(grid) & ~known
        if not wanted.any():
            break
        wanted = _along_the_axes(wanted) & ~known
        if np.count_nonzero(wanted) > MOST:
            break
        grid[wanted], known = ask(places(wanted)), known | wanted
    _plant(grid, known, seeds, at_seeds)
    return grid


def _plant(grid: Grid, known: Grid, seeds: Floats, answers: Grid) -> None:
    """Give a seed in a sliver that is thinner than a cell a speck of its own answer."""
    rows, columns = _cells(seeds, len(grid))
    lost = np.all([grid[rows + i, columns + j] != answers for i in (0, 1) for j in (0, 1)], axis=0)
    columns, rows = (seeds[lost] * (len(grid) - 1)).round().astype(int).T
    grid[rows, columns], known[rows, columns] = answers[lost], True


def places(nodes: Grid) -> Floats:
    """Where the chosen nodes are."""
    rows, columns = np.divmod(np.flatnonzero(nodes), len(nodes))
    return np.column_stack([columns, rows]) / (len(nodes) - 1)


def borders(grid: Grid) -> Grid:
    """The nodes of the cells that have more than one answer."""
    return _corners(_mixed(grid))


def _mixed(grid: Grid) -> Grid:
    first = grid[:-1, :-1]
    return (first != grid[1:, :-1]) | (first != grid[:-1, 1:]) | (first != grid[1:, 1:])


def _corners(cells: Grid) -> Grid:
    rim = np.pad(cells, 1)
    return rim[1:, 1:] | rim[:-1, 1:] | rim[1:, :-1] | rim[:-1, :-1]


def _cells(points: Floats, nodes: int) -> tuple[Grid, Grid]:
    columns, rows = np.minimum((points * (nodes - 1)).astype(int), nodes - 2).T
    return rows, columns


def _along_the_axes(nodes: Grid) -> Grid:
    """The nodes, and those within reach in their rows and columns, as a tree's slivers run."""
    rows, columns = np.divmod(np.flatnonzero(nodes), len(nodes))
    steps, grown = np.arange(-REACH, REACH + 1)[:, None], nodes.copy()
    grown[(rows + steps).clip(0, len(nodes) - 1), columns] = True
    grown[rows, (columns + steps).clip(0, len(nodes) - 1)] = True
    return grown
