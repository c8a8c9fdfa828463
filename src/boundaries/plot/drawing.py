"""Drawing a `Picture` with Matplotlib."""

from colorsys import hls_to_rgb
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from matplotlib.artist import Artist
from matplotlib.axes import Axes
from matplotlib.lines import Line2D
from matplotlib.patches import PathPatch
from matplotlib.path import Path
from matplotlib.textpath import text_to_path
from matplotlib.transforms import ScaledTranslation

from boundaries.numerics.checks import Floats
from boundaries.plot.labelling import Name
from boundaries.plot.pictures import Picture

INK, ACCENT = "#1f2430", "#7a3e9d"
COLOURS = ["#0068a8", "#c44e00", "#00805e", ACCENT, "#8a6d00", "#b83280", "#596273"]
COLOURS += ["#00a5b5", "#6b9e00", "#d11a2a", "#2d2fb5", "#5c3317"]
MARKERS = "ox^s+DvP*<h"
DASHES: list[Any] = ["-", "--", ":", "-."]  # for each boundary on the same Axes
DASHES += [(0, gaps) for gaps in [(9, 2), (5, 1, 1, 1, 1, 1), (1, 4), (3, 5)]]
MAX_LINES = 20  # each costs Matplotlib about a millisecond


def draw(picture: Picture, ax: Axes | None, with_legend: bool, label: str | None = None) -> Axes:
    if ax is None:
        ax = plt.figure().add_subplot()
        ax.locator_params(nbins=5)
    across, up = picture.axes
    ax.set_xlabel(ax.get_xlabel() or across.title)
    ax.set_ylabel(ax.get_ylabel() or up.title)
    earlier = boundaries_on(ax)
    if picture.predicted is not None:
        if not earlier or across.limits != ax.get_xbound():
            ax.set_xlim(across.limits)
        if not earlier or up.limits != ax.get_ybound():
            ax.set_ylim(up.limits)
        _model(picture, ax, earlier, label)
    _points(picture, ax)
    if with_legend:
        legend(ax)
    return ax


def scales(ax: Axes | None) -> list[Any]:
    """The scale of each axis, such as a logarithmic one, or None where it is linear."""
    both = [] if ax is None else [ax.xaxis, ax.yaxis]
    return [None if a.get_scale() == "linear" else a.get_transform() for a in both] or [None, None]


def boundaries_on(ax: Axes) -> int:
    return sum(isinstance(artist, _Drawn) for artist in ax.artists)


def colour(kind: int) -> Any:
    return COLOURS[kind] if kind < len(COLOURS) else hls_to_rgb(0.618 * kind % 1, 0.4, 0.7)


def _model(picture: Picture, ax: Axes, earlier: int, label: str | None) -> None:
    """The boundary and, unless it lies over another, the regions and their names."""
    dashes = DASHES[earlier % len(DASHES)]
    if picture.probability is not None:
        name = "" if earlier else "probability"
        ax.plot(*picture.probability.T, linestyle=dashes, color=ACCENT, label=name)
    name = label or (f"boundary {earlier + 1}" if earlier else "boundary")
    if len(picture.boundary) <= MAX_LINES:
        pieces = [_dense(piece) for piece in picture.boundary]
    else:  # one line, with gaps
        pieces = [np.vstack([part for each in picture.boundary for part in (each, [np.nan] * 2)])]
    style: dict[str, Any] = {"color": INK, "linewidth": 1.8, "zorder": 2, "linestyle": dashes}
    for i, piece in enumerate(pieces):
        ax.add_line(Line2D(*piece.T, label="_piece" if i else name, **style))
    ax.add_artist(_Drawn())
    if earlier:
        return
    for kind, tint, rings in picture.regions:
        ax.add_artist(_Region(rings, facecolor=colour(kind), alpha=tint, linewidth=0, zorder=0))
    for kind in range(len(picture.names)):
        if np.any(picture.predicted == kind):
            ax.add_artist(Name(ax, picture, kind, INK))
    _note(picture, ax)


def _note(picture: Picture, ax: Axes) -> None:
    """Put it under any title, in small type if it is long, and make room for it."""
    figure: Any = ax.figure
    if not (note := picture.note()):
        return
    points = ax.get_position(original=True).width * figure.bbox.width / figure.dpi * 72
    font, sample = ax.title.get_fontproperties(), "blood_pressure = 130, "
    fitting = (
        points * len(sample) / text_to_path.get_text_width_height_descent(sample, font, False)[0]
    )
    scale = 0.75 if len(note) > fitting or "\n" in note or ax.get_title() else 1
    size, note = scale * font.get_size_in_points(), picture.note(int(fitting / scale))
    note = f"{ax.get_title()}\n{note}".strip()
    ax.set_title(note, fontsize=size)
    inches = 1.25 * size / 72 * note.count("\n")
    if len(figure.axes) == 1:
        figure.set_figheight(figure.get_figheight() + inches)
    if figure.get_layout_engine() is None:
        box = ax.get_position(original=True)
        room = min(inches * figure.dpi / figure.bbox.height, 0.8 * box.height)
        ax.set_position((box.x0, box.y0, box.width, box.height - room))
        ax.set_in_layout(True)


class _Drawn(Artist):
    """A mark by which a later call knows that the Axes hold a boundary."""


class _Region(PathPatch):
    def __init__(self, rings: list[Floats], **style: Any) -> None:
        self.rings = rings
        super().__init__(_path(rings), **style)

    def get_path(self) -> Path:
        bends = self.axes is not None and not self.axes.transData.is_affine
        return _path(list(map(_dense, self.rings))) if bends else super().get_path()


def _path(rings: list[Floats]) -> Path:
    ends = np.cumsum([len(ring) for ring in rings])
    codes = np.full(ends[-1], Path.LINETO)
    codes[ends - 1], codes[np.r_[0, ends[:-1]]] = Path.CLOSEPOLY, Path.MOVETO
    return Path(np.vstack(rings), codes)


def _dense(corners: Floats) -> Floats:
    """The same line in short steps, so that it bends if an axis is made logarithmic later."""
    steps = 512 // len(corners)
    along = np.linspace(0, len(corners) - 1, max(steps, 1) * (len(corners) - 1) + 1)
    return np.column_stack([np.interp(along, range(len(corners)), x) for x in corners.T])


def _points(picture: Picture, ax: Axes) -> None:
    """Each class with its own colour and shape, smaller where there are many."""
    many = len(picture.points)
    size, width = (8, 2) if many <= 30 else (5, 1.3) if many <= 150 else (4, 1)
    style: dict[str, Any] = {"ms": size, "mew": width, "mfc": "none", "zorder": 2.1}
    for k in np.unique(picture.kinds).tolist():
        name, places = picture.names[k], picture.points[picture.kinds == k]
        ink, marker = colour(k), MARKERS[k % len(MARKERS)]
        if name.isdigit() or name.startswith("_"):  # Matplotlib hides a label that starts with _
            name = f"class {name}"
        if k < 0:
            name, ink, marker = "points", INK, "."
        if not any(np.array_equal(line.get_xydata(), places) for line in ax.lines):
            listed = any(line.get_label() == name for line in ax.lines)
            ax.plot(*places.T, marker, color=ink, label="" if listed else name, **style)


def _is_points(handle: Artist) -> bool:
    return isinstance(handle, Line2D) and handle.get_linestyle() == "None"


def legend(ax: Axes) -> None:
    """Put the legend under the horizontal axis, where it covers neither data nor a title."""
    figure: Any = ax.figure
    found = zip(*ax.get_legend_handles_labels(), strict=True)
    listed = sorted(found, key=lambda entry: _is_points(entry[0]))  # the lines stay together
    if not (entries := len(listed)):
        return
    handles, labels = zip(*listed, strict=True)
    columns = 2 if entries == 4 or max(map(len, labels)) > 14 else 3
    line = plt.rcParams["font.size"] / 72  # in inches
    if figure.get_layout_engine() is None and ax.get_legend() is None:
        box = ax.get_position(original=True)  # nothing else will make room, so shrink the Axes
        room = min(2 * line * -(-entries // columns) * figure.dpi / figure.bbox.height, 0.2)
        ax.set_position((box.x0, box.y0 + room, box.width, box.height - room))
        ax.set_in_layout(True)
    below = ax.transAxes + ScaledTranslation(0, -3.1 * line, figure.dpi_scale_trans)
    spacing: dict[str, Any] = {"handlelength": 1.5, "handletextpad": 0.4, "columnspacing": 1}
    place: dict[str, Any] = {"bbox_to_anchor": (0.5, 0), "bbox_transform": below}
    ax.legend(handles, labels, loc="upper center", ncols=columns, frameon=False, **place, **spacing)
