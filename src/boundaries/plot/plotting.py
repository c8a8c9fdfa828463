"""The plotting calls. `pictures` works a picture out, and a canvas draws it.

Matplotlib is imported on the first call, so the mathematics works where it is missing.
"""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, Protocol

from numpy.typing import ArrayLike

from boundaries.model import LogisticModel
from boundaries.numerics.checks import Floats
from boundaries.plot import families, pictures
from boundaries.plot.classifiers import Feature

if TYPE_CHECKING:
    from matplotlib.axes import Axes


class Canvas(Protocol):
    """What draws a picture. The usual one is the module `drawing`, whose `ax` is Matplotlib's."""

    def draw(
        self, picture: pictures.Picture, ax: Any, with_legend: bool, label: str | None = None
    ) -> Any: ...

    def boundaries_on(self, ax: Any) -> int: ...

    def scales(self, ax: Any) -> Sequence[Any]: ...


canvas: Canvas | None = None  # set it to draw with something else, as the course's pages do


def _canvas() -> Canvas:
    if canvas:
        return canvas
    from boundaries.plot import drawing

    return drawing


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
    names: pictures.Names = None,
    legend: bool = True,
    features: Feature | Sequence[Feature] | None = None,
    at: Mapping[Any, Any] | None = None,
    by: Feature | None = None,
    label: str | None = None,
) -> "Axes":
    """Draw the regions, the boundary, the points and a legend, and return the Axes.

    With one feature, the vertical axis shows the probability. On Axes that already hold such a
    picture, it adds only a broken line and any new points, so that two boundaries can be compared.

    The model itself is asked, with rows of the type that `X` has. A scikit-learn pipeline, or a
    statsmodels result with a formula, takes the DataFrame that it was fitted to, with its words and
    gaps. Only columns of numbers go on the axes, and a point with a gap in one of those is not
    drawn. If a model from another library calls most points of both classes wrongly, there is a
    warning.

    A slice lists every value that it holds, and passes through a row that could exist. So columns
    of 0s and 1s stay as near to their medians as `X` and `at` allow. It is refused if a held
    column is a sum or a product of others, or always rises or falls with an axis, as its logarithm
    would. Such a rule is seen only in 20 rows or more, and in at least six for each column.

    The regions are mapped on a grid of 512 by 512 cells. A region that holds no point and is
    narrower than 8 cells can be missed, so give `xlim` and `ylim` to look closer.

    Args:
        model: A `LogisticModel`, a scikit-learn classifier, a statsmodels result, or a function
            of a table of points. That gives each row's class, or the second class's probability,
            or each class's. Anything with such a function as its `predict` will do too.
        X: The points, one a row. A DataFrame's column names label the axes.
        y: Their labels.
        threshold: The probability from which the second class is predicted.
        xlim: The window's left and right ends. By default it fits `X`, with a margin where the
            model can answer, or else what is already on `ax`, or else runs from -5 to 5.
        ylim: Its bottom and top.
        ax: Where to draw. By default, in a new figure.
        shade: Whether to shade by probability, in steps of 0.1.
        names: What to call the classes: a list in their sorted order, or a dict by label.
        legend: Whether to put a legend under the picture.
        features: The one or two features of a slice, by name or by position from 0. All the
            points are drawn on it, so one on the wrong tint may still be predicted rightly.
        at: The value of each other feature. By default, a quantity is held at its median in
            `X`, and a category at its commonest value.
        by: A category, for each of whose values to draw a line. It can have up to 8.
        label: What the legend calls this boundary.

    Examples:
        >>> from boundaries import LogisticModel
        >>> ax = plot_boundary(LogisticModel([1, 1, 2], -3), features=(0, 1), at={2: 0.5})
        >>> ax = plot_boundary(LogisticModel([1, 2], -3), ax=ax, label="another")
        >>> ax.get_title(), ax.get_legend_handles_labels()[1]
        ('Slice at $x_3$ = 0.5', ['boundary', 'another'])
        >>> ax = plot_boundary(lambda X: X[:, 0] * X[:, 1] > 1)
    """
    drawing = _canvas()
    if ax is not None and (drawing.boundaries_on(ax) or (X is None and ax.has_data())):
        xlim = ax.get_xbound() if xlim is None else xlim
        ylim = ax.get_ybound() if ylim is None else ylim
    options: dict[str, Any] = {"threshold": threshold, "xlim": xlim, "ylim": ylim, "shade": shade}
    options |= {"names": names, "features": features, "at": at, "scales": drawing.scales(ax)}
    if by is None:
        return drawing.draw(pictures.of_boundary(model, X, y, **options), ax, legend, label)
    for value, picture in families.by_value(by, model, X, y, **options):
        ax = drawing.draw(picture, ax, legend, f"{label}, {value}" if label else value)
    assert ax is not None
    return ax


def plot_points(
    X: ArrayLike,
    y: ArrayLike,
    *,
    ax: "Axes | None" = None,
    names: pictures.Names = None,
    legend: bool = True,
) -> "Axes":
    """Draw labelled points with no model, and return the Axes.

    With one feature, a point's height is its label. The options are those of `plot_boundary`.

    Examples:
        >>> [line.get_marker() for line in plot_points([[0, 1], [2, 3]], [0, 1]).lines]
        ['o', 'x']
    """
    return _canvas().draw(pictures.of_points(X, y, names), ax, legend)


def boundary_curves(
    model: LogisticModel, xlim: ArrayLike, ylim: ArrayLike, threshold: float = 0.5
) -> list[Floats]:
    """The pieces of the boundary inside a window, each a (k, 2) array of points in order.

    A line is exact, and a smooth curve is within 1e-4 of the window's size. An island
    narrower than 1/200 of the window can be missed: zoom in on it.

    Examples:
        >>> line = LogisticModel([1, 2], -2)
        >>> sorted(boundary_curves(line, (0, 4), (0, 4))[0].round(9).tolist())
        [[0.0, 1.0], [2.0, 0.0]]
    """
    if not isinstance(model, LogisticModel) or model.n_features_in_ != 2:
        raise ValueError("boundary_curves needs a LogisticModel with two features.")
    cells = 256 if model.powers.sum(axis=1).max() > 1 else 2  # a line has no islands to look for
    window: dict[str, Any] = {"xlim": xlim, "ylim": ylim, "cells": cells}
    return pictures.of_boundary(model, threshold=threshold, **window).boundary
