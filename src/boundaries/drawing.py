"""The marks in every picture of a boundary."""

from collections.abc import Sequence
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from contourpy import contour_generator
from matplotlib.axes import Axes
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.transforms import ScaledTranslation

from boundaries.checks import Floats, Ints, Range
from boundaries.curves import TICKS, to_window

INK, ACCENT = "#1f2430", "#7a3e9d"
COLOURS = ["#0068a8", "#c44e00", "#00805e", ACCENT, "#8a6d00", "#b83280", "#596273"]
MARKERS = "ox^s+DvP*<"
TINT = 0.13  # how strongly a region takes its class's colour


def frame(ax: Axes | None, titles: Sequence[str], window: Sequence[Range] = ()) -> Axes:
    """Labelled Axes that show the window."""
    if ax is None:
        ax = plt.figure().add_subplot()
        ax.locator_params(nbins=5)
    ax.set_xlabel(ax.get_xlabel() or titles[0])
    ax.set_ylabel(ax.get_ylabel() or titles[1])
    if window:
        ax.set(xlim=window[0], ylim=window[1])
    return ax


def regions(ax: Axes, leads: Floats, p: Floats | None) -> None:
    """Tint each class's region: evenly, or deeper as the probabilities `p` grow surer."""
    if p is None:
        for k, lead in enumerate(leads):
            _fill(ax, lead, 0, np.inf, k, TINT)
        return
    for tenth in range(10):
        top = (tenth + 1) / 10 if tenth < 9 else np.inf
        _fill(ax, p, tenth / 10 or -1, top, tenth // 5, 0.075 * abs(tenth - 4.5))


def _fill(ax: Axes, heights: Floats, low: float, high: float, k: int, alpha: float) -> None:
    """Colour the part of the GRID whose height is between low and high."""
    table = heights.reshape(len(TICKS), -1)
    found: Any = contour_generator(TICKS, TICKS, table, fill_type="OuterCode").filled(low, high)
    if not found[0]:
        return
    corners, codes = (np.concatenate(part) for part in found)
    # To keep the file small, keep a corner only each time the outline has turned by 0.03 radians.
    steps = np.diff(corners, axis=0)
    moves = (np.abs(steps).max(axis=1) > 1e-9) | (codes[1:] != Path.LINETO)
    corners, codes = corners[np.r_[True, moves]], codes[np.r_[True, moves]]
    steps = np.diff(corners, axis=0)
    turned = np.abs(np.diff(np.unwrap(np.arctan2(steps[:, 1], steps[:, 0])))).cumsum()
    kept = np.r_[True, np.diff(turned // 0.03, prepend=0) > 0, True] | (codes != Path.LINETO)
    path = Path(to_window(corners[kept], ax.get_xlim(), ax.get_ylim()), codes[kept])
    colour = COLOURS[k % len(COLOURS)]
    ax.add_artist(PathPatch(path, facecolor=colour, alpha=alpha, linewidth=0, zorder=0))


def boundary(ax: Axes, curves: Sequence[Floats]) -> None:
    """Draw the curves in ink, under one entry in the legend."""
    for i, curve in enumerate(curves):
        ax.plot(*curve.T, color=INK, linewidth=1.8, zorder=2, label="" if i else "boundary")


def points(ax: Axes, places: Floats, kinds: Ints, names: Sequence[str]) -> None:
    """Draw each class with its own colour and shape, smaller where there are many."""
    size, width = (8, 2) if len(places) <= 30 else (5, 1.3) if len(places) <= 150 else (4, 1)
    for k in np.unique(kinds).tolist():
        name = f"class {names[k]}" if names[k].isdigit() else names[k]
        colour, marker = COLOURS[k % len(COLOURS)], MARKERS[k % len(MARKERS)]
        if k < 0:
            name, colour, marker = "points", INK, "."
        style: dict[str, Any] = {"ms": size, "mew": width, "mfc": "none", "zorder": 2.1}
        ax.plot(*places[kinds == k].T, marker, color=colour, label=name, **style)


def legend(ax: Axes) -> None:
    """Put the legend under the horizontal axis, where it covers neither data nor a title."""
    figure: Any = ax.figure
    entries = len(ax.get_legend_handles_labels()[1])
    if not entries:
        return
    columns = 2 if entries == 4 else 3
    line = plt.rcParams["font.size"] / 72  # in inches
    if figure.get_layout_engine() is None and ax.get_legend() is None:
        box = ax.get_position(original=True)  # nothing else will make room, so shrink the Axes
        room = min(2 * line * -(-entries // columns) * figure.dpi / figure.bbox.height, 0.2)
        ax.set_position((box.x0, box.y0 + room, box.width, box.height - room))
        ax.set_in_layout(True)
    below = ax.transAxes + ScaledTranslation(0, -3.1 * line, figure.dpi_scale_trans)
    spacing: dict[str, Any] = {"handlelength": 1.5, "handletextpad": 0.4, "columnspacing": 1}
    place: dict[str, Any] = {"bbox_to_anchor": (0.5, 0), "bbox_transform": below}
    ax.legend(loc="upper center", ncols=columns, frameon=False, **place, **spacing)
