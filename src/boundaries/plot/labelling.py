"""Writing in each region what is predicted there, clear of whatever else is drawn."""

from bisect import bisect

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.axes import Axes
from matplotlib.backend_bases import RendererBase
from matplotlib.text import Text

from boundaries.numerics.checks import Floats
from boundaries.plot.pictures import Picture
from boundaries.plot.regions import Grid

LAST = 200  # the last node along each side of a grid over the Axes
TICKS = np.linspace(0, 1, LAST + 1)
SQUARE = np.stack(np.meshgrid([-1, 0, 1], [-1, 0, 1]), axis=-1).reshape(-1, 1, 2)
SCATTER = np.column_stack([np.linspace(0, 1, 400), np.arange(400) * 0.618 % 1])  # over a box
# The ways to write a name, best first: its separator, its angle, and the points of space it needs.
SHAPES = [(" ", 0, 4), ("\n", 0, 4), (" ", 0, 1), ("\n", 0, 1), (" ", 90, 1)]


class Name(Text):
    """A region's name, in its emptiest spot, or nowhere if it has no room.

    It finds its place as it is drawn, since only then is the Axes' size settled.
    """

    def __init__(self, ax: Axes, picture: Picture, kind: int, colour: str) -> None:
        self.ax, self.picture, self.kind, self.name = ax, picture, kind, picture.names[kind]
        super().__init__(text=f"predict {self.name}", ha="center", va="center", color=colour)
        self.set(size=0.9 * plt.rcParams["font.size"], transform=ax.transAxes, in_layout=False)

    def draw(self, renderer: RendererBase) -> None:
        ax = self.ax
        sums = np.zeros((LAST + 2, LAST + 2), dtype=np.int32)
        sums[1:, 1:] = self._blocked(renderer).cumsum(0, np.int32).cumsum(1, np.int32)
        point = np.divide(ax.figure.dpi / 72, ax.bbox.size)  # as shares of the Axes
        for separator, angle, space in SHAPES:
            self.set_text(f"predict{separator}{self.name}")
            self.set_rotation(angle)
            size = np.divide(self.get_window_extent(renderer).size, ax.bbox.size)
            if spot := _emptiest(sums, size / 2 + space * point, 2 * point):
                self.set_position(spot)
                break
        else:
            self.set_text("")
        super().draw(renderer)

    def _blocked(self, renderer: RendererBase) -> Grid:
        """The nodes that are outside the region, or under a mark."""
        ax, region = self.ax, np.pad(self.picture.predicted == self.kind, 1)
        shares = ax.transAxes.inverted().transform(_marks(ax, renderer))
        marked = np.zeros((LAST + 3, LAST + 3), dtype=bool)
        marked[_nodes(shares[:, 1], LAST), _nodes(shares[:, 0], LAST)] = True
        diagonal = (ax.transAxes - ax.transData).transform(np.column_stack([TICKS, TICKS]))
        columns, rows = (
            _nodes(axis.share(diagonal[:, i]), len(region) - 3)  # the limits may have changed
            for i, axis in enumerate(self.picture.axes)
        )
        return marked[1:-1, 1:-1] | ~region[rows][:, columns]


def _nodes(shares: Floats, last: int) -> Grid:
    """The nearest node along a side, given a rim for all that lies outside it."""
    return (np.fmax(shares, -1).clip(-1, 2) * last).round().clip(-1, last + 1).astype(int) + 1


def _marks(ax: Axes, renderer: RendererBase) -> Floats:
    """Places, in pixels, that are covered by a point, a line or a text."""
    drawn = [np.zeros((0, 2))]
    for line in ax.lines:
        xy = line.get_transform().transform(line.get_xydata())
        if line.get_marker() != "None":
            radius = line.get_markersize() / 2 * ax.figure.dpi / 72
            drawn.extend(xy + radius * SQUARE)
        if line.get_linestyle() != "None" and len(xy) > 1:
            steps = np.nan_to_num(np.hypot(*np.diff(xy, axis=0).T), posinf=0)  # a gap has no length
            length = np.r_[0, steps.cumsum()]
            along = np.linspace(0, length[-1], int(np.clip(length[-1], 500, 20_000)))
            drawn.append(np.column_stack([np.interp(along, length, column) for column in xy.T]))
    for text in ax.texts:
        if not isinstance(text, Name):
            box = text.get_window_extent(renderer)
            drawn.append(box.p0 + box.size * SCATTER)
    return np.vstack(drawn)


def _emptiest(sums: Grid, half: Floats, step: Floats) -> tuple[float, float] | None:
    """Where a box can grow furthest, step by step, before it meets a blocked node or the frame.

    `sums` counts the blocked nodes below and left of each. The rest are shares of the Axes.
    """

    def free(steps: int) -> tuple[Grid, int, int]:
        w, h = 2 * np.ceil((half + steps * step) * LAST).astype(int) + 1
        return sums[h:, w:] - sums[:-h, w:] == sums[h:, :-w] - sums[:-h, :-w], w, h

    too_many = bisect(range(128), False, key=lambda steps: not free(steps)[0].any())
    if not too_many:
        return None
    corners, w, h = free(too_many - 1)
    rows, columns = np.nonzero(corners)
    return TICKS[columns[len(rows) // 2] + w // 2], TICKS[rows[len(rows) // 2] + h // 2]
