"""Working out a picture: its window, regions, curves, points and names. Nothing here draws."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from itertools import product
from textwrap import fill
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from boundaries.numerics import checks
from boundaries.numerics.checks import Floats, Ints, Range
from boundaries.plot import outlines, regions
from boundaries.plot.classifiers import Feature, Slice, labels
from boundaries.plot.regions import Grid
from boundaries.sigmoids import cutoff, logit, sigmoid

Names = Sequence[str] | Mapping[Any, str] | None

TINT = 0.13  # how strongly a region takes its class's colour
SHADES = logit(np.arange(1, 10) / 10)  # the scores at which the shading steps
MAX_SEEDS = 1000
MAX_ZEROS = 12  # columns that are held at 0 and listed by name


class Axis(NamedTuple):
    title: str  # in which $...$ is mathematics
    limits: Range
    scale: Any = None  # as Matplotlib's, with `transform` and `inverted`, unless it is linear

    def evened(self, values: Any) -> Floats:
        return np.asarray(self.scale.transform(values) if self.scale else values, dtype=float)

    def share(self, values: Floats) -> Floats:
        """How far along the axis each value lies."""
        low, high = self.evened(self.limits)
        return (self.evened(values) - low) / (high - low)

    def value(self, shares: Floats) -> Floats:
        low, high = self.evened(self.limits)
        even = low + shares * (high - low)
        return self.scale.inverted().transform(even) if self.scale else even


class Region(NamedTuple):
    kind: int  # the position of its class
    tint: float
    rings: list[Floats]


@dataclass
class Picture:
    """Its places are all in the data's units."""

    axes: tuple[Axis, Axis]
    names: list[str]  # of the classes
    points: Floats
    kinds: Ints  # each point's class, or -1
    regions: list[Region] = field(default_factory=list)
    boundary: list[Floats] = field(default_factory=list)
    probability: Floats | None = None  # the curve, where there is one feature
    predicted: Grid | None = None  # the class at each node of a grid over the window
    held: dict[int, str] = field(default_factory=dict)  # where a slice was taken, by position
    remarks: list[str] = field(default_factory=list)  # on what it does not show

    def note(self, width: int = 60) -> str:
        """Where the slice was taken, and the remarks, in lines of about so many characters."""
        held = list(self.held.values())
        if len(zeros := [each for each in held if each.endswith(" = 0")]) > MAX_ZEROS:
            held = [each for each in held if each not in zeros]
            held.append(f"{'the other' if held else 'all'} {len(zeros):,} = 0")
        lines = ["Slice at"] if held else []
        for i, each in enumerate(held, start=1):
            each += "," * (i < len(held))
            is_full = i > 1 and len(lines[-1]) + len(each) >= width
            lines[-1:] = [lines[-1], each] if is_full else [f"{lines[-1]} {each}"]
        return "\n".join(lines + [fill(remark, width) for remark in self.remarks])

    def place(self, shares: Floats) -> Floats:
        return np.column_stack([axis.value(shares[:, i]) for i, axis in enumerate(self.axes)])


def of_points(X: ArrayLike, y: ArrayLike, names: Names = None) -> Picture:
    table = checks.points(X, y)
    if table.shape[1] > 2:
        raise ValueError(
            f"A picture needs two features, but there are {table.shape[1]}. Choose two columns."
        )
    classes = labels(y)
    classes = [0, 1] if set(classes) <= {0, 1} else classes
    across, up = _titles(checks.column_names(X), range(table.shape[1]), table.shape[1], "label $y$")
    points, kinds = _points(table, y, classes)
    axes = (
        _axis(across, None, points[:, 0], None, "xlim"),
        _axis(up, None, points[:, 1], None, "ylim"),
    )
    return Picture(axes, _names(classes, names), points, kinds)


def of_boundary(
    model: Any,
    X: ArrayLike | None = None,
    y: ArrayLike | None = None,
    *,
    threshold: float = 0.5,
    xlim: ArrayLike | None = None,
    ylim: ArrayLike | None = None,
    shade: bool = False,
    names: Names = None,
    features: Feature | Sequence[Feature] | None = None,
    at: Mapping[Any, Any] | None = None,
    scales: Sequence[Any] = (None, None),
    cells: int = regions.COARSE,  # along each side of the first grid
) -> Picture:
    """What `plot_boundary` draws.

    >>> from boundaries import LogisticModel
    >>> (line,) = of_boundary(LogisticModel([1, 2], -2), xlim=(0, 4), ylim=(0, 4)).boundary
    >>> sorted(line.round(9).tolist())
    [[0.0, 1.0], [2.0, 0.0]]
    """
    if X is None and y is not None:
        raise ValueError("The labels y need their points: give X as well.")
    view = Slice(model, X, y, features, at)
    whole = ~np.isnan(view.points).any(axis=1)  # a point with a gap on an axis has no place
    flat, table = len(view.shown) == 1, view.points[whole]
    titles = _titles(view.names, view.shown, view.size, "probability $p$")
    across = _axis(titles[0], xlim, table[:, 0], scales[0], "xlim")
    up = _axis(
        titles[1], (-0.1, 1.1) if flat and ylim is None else ylim, table[:, -1], scales[1], "ylim"
    )
    across, up = _answerable(view, (across, up), table, (xlim, ylim))
    picture = Picture((across, up), [], table, np.zeros(0, dtype=int))

    every = np.ones((regions.COARSE + 1, regions.COARSE + 1), dtype=bool)
    classes = view.classes(picture.place(regions.places(every)))
    if view.is_ours and y is not None:
        y = checks.labels(y)
    picture.names = _names(classes, names)
    points, kinds = _points(view.points, y, classes)
    picture.points, picture.kinds = points[whole], kinds[whole]
    _map(picture, view, classes, threshold, shade, cells)
    if y is not None:
        view.warn_if_swapped(y)
    if flat and len(classes) == 2 and hasattr(view.model, "predict_proba"):
        line = picture.place(np.linspace([0, 0], [1, 0], regions.FINE + 1))
        picture.probability = np.column_stack([line[:, 0], sigmoid(view.log_odds(line))])
    elif flat:
        picture.axes = across, up._replace(title="label $y$")
        picture.points[:, 1] /= max(len(classes) - 1, 1)
    picture.held = {i: _setting(view, i, value) for i, value in view.fixed.items()}
    if undrawn := len(view.points) - len(table):
        picture.remarks.append(f"Not drawn: {undrawn:,} with a gap on an axis")
    return picture


def _setting(view: Slice, position: int, value: Any) -> str:
    shown = _literal(value)
    if isinstance(value, float):  # 52340 and not 5.234e+04
        shown = f"{value:.0f}" if 1e3 <= abs(value) < 1e9 else f"{value:.4g}"
    return f"{_title(view.names, position, view.size)} = {shown}"


def _map(
    picture: Picture, view: Slice, classes: list[Any], threshold: float, shade: bool, cells: int
) -> None:
    """Find the regions and the boundary, from one survey of the window."""
    level, steps = cutoff(threshold), len(SHADES) + 1 if shade else 1

    def ask(shares: Floats) -> Grid:
        """The class, and with it the step of the shading."""
        places, by_score = picture.place(shares), view.is_ours or level != 0
        z = view.log_odds(places) if by_score or shade else np.zeros(0)
        kinds = z >= level if by_score else _kinds(view.ask("predict", places), classes)
        return (kinds * steps + (np.digitize(z, SHADES) if shade else 0)).astype(np.int8)

    some = picture.points[:: len(picture.points) // MAX_SEEDS + 1]
    seeds = np.column_stack([axis.share(some[:, i]) for i, axis in enumerate(picture.axes)])
    grid = regions.survey(ask, seeds[((seeds >= 0) & (seeds <= 1)).all(axis=1)], cells)
    picture.predicted = predicted = grid // steps if shade else grid

    def depths(part: Grid, measure: Any) -> Floats | None:
        edge = regions.borders(part)
        found = measure(picture.place(regions.places(edge))) if edge.any() else None
        if found is None or not (view.is_ours or _is_smooth(found)):
            return None
        table = np.ones(part.shape)
        table[edge] = np.nan_to_num(found) + 1e-100
        return table

    leads = depths(predicted, lambda places: view.leads(places, threshold))
    for kind in range(len(classes)):
        inside = predicted == kind
        if kind:  # each edge once, from the side of the later class
            picture.boundary += map(picture.place, outlines.edges(inside, leads, predicted > kind))
        if not shade and (rings := outlines.rings(inside, leads)):
            picture.regions.append(Region(kind, TINT, list(map(picture.place, rings))))
    if shade:
        bands = grid % steps
        if not level:  # the boundary is predict's, and no shade may cross it
            own = bands.clip(5 * predicted, 5 * predicted + 4)
            if (share := np.mean(own != bands)) >= 0.005:
                remark = f"predict and predict_proba disagree on {share:.0%} of this window"
                picture.remarks.append(f"{remark}, which has the palest shade")
            bands = own
        gaps = depths(
            bands, lambda places: np.abs(view.log_odds(places) - SHADES[:, None]).min(axis=0)
        )
        for step in range(steps):
            if rings := list(map(picture.place, outlines.rings(bands == step, gaps))):
                picture.regions.append(Region(step // 5, 0.075 * abs(step - 4.5), rings))


def _is_smooth(depths: Floats) -> bool:
    """Whether they vary from node to node, unlike a forest's votes, which jump and then stay."""
    return 10 * len(np.unique(depths)) > len(depths)


def _answerable(view: Slice, axes: tuple[Axis, Axis], table: Floats, given: Any) -> Any:
    """The axes, less any part of a default margin where the model fails, as a logarithm does."""
    if view.is_ours or not len(table):
        return axes
    limits = np.array([axis.limits for axis in axes])
    corners = np.array(list(product(*limits)))
    if view.can_answer(corners) or not view.can_answer(table[:1]):
        return axes
    for i, end in product(range(table.shape[1]), (0, 1)):
        outermost = table[[table[:, i].argmax() if end else table[:, i].argmin()]]
        for share in [*0.5 ** np.arange(8), 0] if given[i] is None else []:
            place = outermost.copy()
            place[0, i] += share * (axes[i].limits[end] - outermost[0, i])
            limits[i, end] = place[0, i]
            if view.can_answer(place):
                break
    return tuple(a._replace(limits=tuple(e)) for a, e in zip(axes, limits.tolist(), strict=True))


def _kinds(given: ArrayLike, classes: list[Any]) -> Ints:
    """The position of each label among the classes."""
    given, kinds = checks.column(given, "y"), np.full(np.size(given), -1)
    for kind, label in enumerate(classes):
        kinds[given == label] = kind
    if (kinds < 0).any():
        stray = given[kinds < 0].tolist()[0]
        raise ValueError(f"There is a label {stray!r}, but the classes are {classes}.")
    return kinds


def _points(table: Floats, y: ArrayLike | None, classes: list[Any]) -> tuple[Floats, Ints]:
    """Where each point goes, and its class. With one feature, its height is its class."""
    kinds = np.full(len(table), -1)
    if y is not None:
        kinds = _kinds(checks.column(y, "y", len(table)), classes)
    return np.column_stack([table, np.maximum(kinds, 0)])[:, :2], kinds


def _names(classes: list[Any], names: Names) -> list[str]:
    if isinstance(names, Mapping):
        if strays := [label for label in names if label not in classes]:
            raise ValueError(f"names has the key {strays[0]!r}, but the classes are {classes}.")
        names = [names.get(label, label) for label in classes]
    if names is not None and (len(names) != len(classes) or isinstance(names, str)):
        raise ValueError(f"There are {len(classes)} classes, so names needs as many entries.")
    return [_literal(name) for name in (classes if names is None else names)]


def _titles(names: list[str] | None, shown: Sequence[int], size: int, upright: str) -> list[str]:
    return [*(_title(names, i, size) for i in shown), upright][:2]


def _title(names: list[str] | None, position: int, size: int) -> str:
    if names:
        return _literal(names[position])
    number = position + 1 if position < 9 else f"{{{position + 1}}}"
    return "$x$" if size == 1 else f"$x_{number}$"


def _literal(name: object) -> str:
    """The name, safe from being read as mathematics."""
    return str(name).replace("$", r"\$")


def _axis(title: str, given: ArrayLike | None, values: Floats, scale: Any, name: str) -> Axis:
    """An axis with the given limits, or the values' range and a margin in proportion to it."""
    axis = Axis(title, (-5.0, 5.0) if given is None else checks.limits(given, name), scale)
    ends: Any = (values.min(), values.max()) if given is None and len(values) else axis.limits
    if scale and not np.allclose(scale.inverted().transform(axis.evened(ends)), ends, atol=1e-300):
        raise ValueError(f"This axis's scale cannot show {ends[0]:g} to {ends[1]:g}. Give {name}.")
    if given is not None or not len(values):
        return axis
    if ends[0] == ends[1]:
        margin = 0.1 * (abs(ends[0]) or 1)
        return axis._replace(limits=(ends[0] - margin, ends[1] + margin))
    low, high = axis._replace(limits=ends).value(np.array([-0.1, 1.1])).tolist()
    return axis._replace(limits=(low, high))
