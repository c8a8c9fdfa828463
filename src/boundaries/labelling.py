"""Writing in each region what is predicted there, clear of whatever else is drawn."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes

from boundaries.checks import Floats
from boundaries.curves import GRID, TICKS
from boundaries.drawing import INK


def name_regions(ax: Axes, leads: Floats, names: Sequence[str]) -> None:
    """Name each region in its emptiest spot or, if it is crowded, from outside with an arrow."""
    coarse = np.arange(len(GRID)).reshape(len(TICKS), -1)[4::8, 4::8].ravel()
    spots, winners = GRID[coarse], leads[:, coarse].argmax(axis=0)
    size = 0.9 * plt.rcParams["font.size"]
    em = size / 72 * ax.figure.dpi / ax.bbox.size  # a letter's height, as shares of the Axes
    taken = _taken(ax)
    style: dict[str, Any] = {"ha": "center", "va": "center", "size": size, "color": INK}

    def room(lines: list[str]) -> tuple[Floats, Floats]:
        """Half the text's size, and the free space at each spot: 1 is just enough."""
        half = em * [0.3 * max(map(len, lines)) + 0.4, 0.6 * len(lines) + 0.3]
        to_frame = np.minimum(spots / half, (1 - spots) / half).min(axis=1)
        to_marks = _nearest(spots / half, taken / half)
        return half, np.minimum(to_marks, np.where(to_frame < 0.9, 0, to_frame + 1))

    for k in np.unique(winners):
        own = winners == k
        shapes = [[f"predict {names[k]}"], ["predict", names[k]]][: 1 + (len(names[k]) > 2)]
        lines, (half, free) = max(((s, room(s)) for s in shapes), key=lambda x: x[1][1][own].max())
        place = target = spots[np.where(own, free, -1).argmax()]
        if free[own].max() < 0.8 and own.mean() < 0.3:
            half, free = room(longer := [" ".join(lines), "in here"])
            if len(outside := spots[~own & (free >= 1)]):
                lines, place = longer, _closest(outside, spots[own].mean(axis=0))
                depth = _nearest(spots[own], spots[~own])
                target = _closest(spots[own][depth >= min(0.07, depth.max())], place)
        arrow = None if place is target else {"arrowstyle": "->", "color": INK, "linewidth": 0.8}
        ends = (target[0], target[1]), (place[0], place[1])
        ax.annotate("\n".join(lines), *ends, "axes fraction", arrowprops=arrow, **style)
        taken = np.vstack([taken, place + half * (2 * GRID[::997] - 1)])


def _taken(ax: Axes) -> Floats:
    """Places, as shares of the Axes, where there is already a point, a line or a text."""
    drawn = [np.zeros((0, 2))]
    for line in ax.lines:
        xy = line.get_transform().transform(line.get_xydata())
        if line.get_linestyle() != "None" and len(xy) > 1:
            length = np.r_[0, np.hypot(*np.diff(xy, axis=0).T).cumsum()]
            along = np.linspace(0, length[-1], 80)
            xy = np.column_stack([np.interp(along, length, column) for column in xy.T])
        drawn.append(xy[:: len(xy) // 500 + 1])
    for text in ax.texts:
        box = text.get_window_extent()
        drawn.append(np.linspace(box.min, box.max, 5))
    return ax.transAxes.inverted().transform(np.vstack(drawn))


def _nearest(spots: Floats, others: Floats) -> Floats:
    """How large a square around each spot holds none of the others."""
    across, up = (np.abs(np.subtract.outer(spots[:, i], others[:, i], dtype="f4")) for i in (0, 1))
    return np.maximum(across, up).min(axis=1, initial=np.inf)


def _closest(spots: Floats, to: Floats) -> Floats:
    return spots[np.hypot(*(spots - to).T).argmin()]
