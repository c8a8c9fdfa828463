"""What goes into a picture of a boundary. The marks themselves are in `drawing`.

Matplotlib is imported on the first call, so the mathematics works where it is missing.
"""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boundaries import checks, regions
from boundaries.checks import Floats, Ints, Range
from boundaries.curves import GRID, TICKS, boundary_curves, to_window, zero_lines
from boundaries.model import LogisticModel
from boundaries.sigmoids import sigmoid

if TYPE_CHECKING:
    from matplotlib.axes import Axes


def plot_boundary(
    model: Any,
    X: ArrayLike | None = None,
    y: ArrayLike | None = None,
    *,
    threshold: float = 0.5,
    xlim: ArrayLike | None = None,
    ylim: ArrayLike | None = None,
    ax: "Axes | None" = None,
    shade: bool = False,
    names: Sequence[str] | None = None,
    legend: bool = True,
) -> "Axes":
    """Draw the regions, the boundary, the points and a legend, and return the Axes.

    With one feature, the vertical axis shows the probability.

    Args:
        model: A `LogisticModel`, or any fitted scikit-learn classifier.
        X: The points, one a row. A DataFrame's column names label the axes.
        y: Their labels.
        threshold: The probability from which the second class is predicted.
        xlim: The window's left and right ends. By default it fits `X`, or runs from -5 to 5.
        ylim: Its bottom and top.
        ax: Where to draw. By default, in a new figure.
        shade: Whether to shade by probability, in steps of 0.1.
        names: What to call the classes, in their sorted order.
        legend: Whether to put a legend under the picture.

    Examples:
        >>> plot_boundary(LogisticModel([1, 1], -3), xlim=(0, 4), ylim=(0, 3.5)).get_xlabel()
        '$x_1$'
    """
    from boundaries import drawing, labelling

    if not hasattr(model, "classes_"):
        raise ValueError("The model must be a LogisticModel or a classifier that has been fitted.")
    if X is None and y is not None:
        raise ValueError("The labels y need their points: give X as well.")
    table = None if X is None else checks.features(X)
    columns = _columns(getattr(model, "n_features_in_", 2), table)
    titles = _axis_titles(X, getattr(model, "feature_names_in_", None), columns)
    names = _names(model.classes_, names)
    points, kinds = _points(table, y, model.classes_)
    if columns == 1 and ylim is None:
        ylim = (-0.1, 1.1)
    window = _span(xlim, points[:, 0], "xlim"), _span(ylim, points[:, 1], "ylim")
    grid = to_window(GRID, *window)[:, :columns]
    leads = regions.leads(model, grid, threshold)
    p = sigmoid(regions.log_odds(model, grid)) if shade or columns == 1 else None
    if isinstance(model, LogisticModel) and columns == 2:
        curves = boundary_curves(model, *window, threshold)
    else:  # the first class's edges are all shared with others
        curves = [to_window(c, *window) for lead in leads[1:] for c in zero_lines(lead)]

    ax = drawing.frame(ax, titles, window)
    drawing.regions(ax, leads, p if shade else None)
    if p is not None and columns == 1:
        curve = np.column_stack([grid[:, 0], p])[: len(TICKS)]
        ax.plot(*curve.T, color=drawing.ACCENT, label="probability")
    drawing.boundary(ax, curves)
    drawing.points(ax, points, kinds, names)
    if legend:
        drawing.legend(ax)
    labelling.name_regions(ax, leads, names)
    return ax


def plot_points(
    X: ArrayLike,
    y: ArrayLike,
    *,
    ax: "Axes | None" = None,
    names: Sequence[str] | None = None,
    legend: bool = True,
) -> "Axes":
    """Draw labelled points with no model, and return the Axes.

    With one feature, a point's height is its label. The options are those of `plot_boundary`.

    Examples:
        >>> [line.get_marker() for line in plot_points([[0, 1], [2, 3]], [0, 1]).lines]
        ['o', 'x']
    """
    from boundaries import drawing

    table = checks.features(X)
    columns = _columns(table.shape[1], table)
    classes = np.unique(checks.column(y, "y"))
    if set(classes.tolist()) <= {0, 1}:
        classes = LogisticModel.classes_
    names = _names(classes, names)
    points, kinds = _points(table, y, classes)
    ax = drawing.frame(ax, _axis_titles(X, None, columns, upright="label $y$"))
    drawing.points(ax, points, kinds, names)
    if legend:
        drawing.legend(ax)
    return ax


def _columns(expected: int, table: Floats | None) -> int:
    """The number of features, if a picture can show them."""
    most = max(expected, 0 if table is None else table.shape[1])
    if most > 2:
        raise ValueError(
            f"A picture needs two features, but there are {most}. Choose two columns, as in "
            "X[:, :2], and fit the model on those; or fix the others and draw that slice."
        )
    if table is not None:
        checks.features(table, expected)
    return expected


def _axis_titles(X: Any, fitted: Any, columns: int, upright: str = "probability $p$") -> list[str]:
    """The names of the columns, where the points or the model have any."""
    given = getattr(X, "columns", fitted)
    if fitted is not None and list(given) != list(fitted):
        raise ValueError(f"The model was fitted on {list(fitted)}, but X has {list(given)}.")
    if given is None:
        return ["$x_1$", "$x_2$"] if columns == 2 else ["$x$", upright]
    return [*map(_literal, given), upright][:2]


def _names(classes: NDArray[Any], names: Sequence[str] | None) -> list[str]:
    if names is not None and len(names) != len(classes):
        raise ValueError(f"There are {len(classes)} classes, so names needs as many entries.")
    return [_literal(name) for name in (classes if names is None else names)]


def _literal(name: object) -> str:
    """The name, safe from Matplotlib's reading of $...$ as mathematics."""
    return str(name).replace("$", r"\$")


def _points(
    table: Floats | None, y: ArrayLike | None, classes: NDArray[Any]
) -> tuple[Floats, Ints]:
    """Where each point goes, and the position of its label among the classes (-1 for none)."""
    if table is None:
        return np.zeros((0, 2)), np.zeros(0, dtype=int)
    kinds = np.full(len(table), -1)
    if y is not None:
        position = {label: k for k, label in enumerate(classes.tolist())}
        try:
            kinds = np.array([position[v] for v in checks.column(y, "y", len(table)).tolist()])
        except KeyError as stray:
            raise ValueError(
                f"y holds the label {stray}, but the classes are {list(position)}."
            ) from None
    return np.column_stack([table, np.maximum(kinds, 0)])[:, :2], kinds


def _span(given: ArrayLike | None, values: Floats, name: str) -> Range:
    """The given limits, or the values' range with a margin in proportion to it."""
    if given is not None:
        return checks.limits(given, name)
    if not len(values):
        return -5.0, 5.0
    margin = 0.1 * (np.ptp(values) or abs(values[0]) or 1)
    return float(values.min() - margin), float(values.max() + margin)
