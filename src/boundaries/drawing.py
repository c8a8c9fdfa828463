"""The marks in every picture of a boundary. Only this module imports Matplotlib."""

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
from boundaries.curves import GRID, TICKS, to_window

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
        for k, lead in enumerate(leads.T):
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
    # Most corners lie along the frame or a straight boundary, and would only swell the file.
    steps = np.diff(corners, axis=0)
    moves = (np.abs(steps).max(axis=1) > 1e-9) | (codes[1:] != Path.LINETO)
    corners, codes = corners[np.r_[True, moves]], codes[np.r_[True, moves]]
    steps = np.diff(corners, axis=0)
    turns = np.abs(np.diff(np.arctan2(steps[:, 1], steps[:, 0]))) > 1e-6
    kept = np.r_[True, turns, True] | (codes != Path.LINETO)
    path = Path(to_window(corners[kept], ax.get_xlim(), ax.get_ylim()), codes[kept])
    colour = COLOURS[k % len(COLOURS)]
    ax.add_artist(PathPatch(path, facecolor=colour, alpha=alpha, linewidth=0, zorder=0))


def boundary(ax: Axes, curves: Sequence[Floats]) -> None:
    """Draw the curves in ink, under one entry in the legend."""
    for i, curve in enumerate(curves):
        ax.plot(*curve.T, color=INK, linewidth=1.8, zorder=2.2, label="" if i else "boundary")


def points(ax: Axes, places: Floats, kinds: Ints, names: Sequence[str]) -> None:
    """Draw each class with its own colour and shape, smaller where there are many."""
    size, width = (8, 2) if len(places) <= 30 else (5, 1.3) if len(places) <= 150 else (4, 1)
    for k in np.unique(kinds):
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


def name_regions(ax: Axes, leads: Floats, names: Sequence[str]) -> None:
    """Write each prediction in the emptiest spot of its region, if there is room."""
    coarse = np.arange(len(GRID)).reshape(len(TICKS), -1)[::6, ::6].ravel()
    spots, winners = GRID[coarse], leads[coarse].argmax(axis=1)
    low, high = np.array([ax.get_xlim(), ax.get_ylim()]).T
    drawn = [np.asarray(line.get_xydata()) for line in ax.lines if line.get_label() != "boundary"]
    marks = (np.vstack([*drawn, [low]]) - low) / (high - low)
    marks = marks[:: len(marks) // 500 + 1]
    size = 0.9 * plt.rcParams["font.size"]
    em = size / 72 * ax.figure.dpi / ax.bbox.size  # a letter's height, as shares of the Axes

    for k in np.unique(winners):
        lines = [f"predict {names[k]}"] if len(names[k]) < 3 else ["predict", names[k]]
        half = em * [0.33 * max(map(len, lines)) + 0.2, 0.65 * len(lines) + 0.2]
        own = spots[winners == k] / half  # in these units the text reaches 1 from its centre
        to_frame = np.minimum(own, 1 / half - own).min(axis=1)
        room = np.minimum(to_frame, _nearest(own, spots[winners != k] / half) - 0.2)
        clear = np.minimum(1.5 * room, _nearest(own, marks / half))
        if room.max() >= 1:
            x, y = own[np.where(room >= 1, clear, 0).argmax()] * half
            style: dict[str, Any] = {"ha": "center", "va": "center", "size": size, "zorder": 1}
            ax.text(x, y, "\n".join(lines), color=INK, transform=ax.transAxes, **style)


def _nearest(spots: Floats, others: Floats) -> Floats:
    """How large a square around each spot holds none of the others."""
    across, up = (np.abs(spots[:, [i]] - others[:, i]) for i in (0, 1))
    return np.maximum(across, up).min(axis=1, initial=np.inf)
