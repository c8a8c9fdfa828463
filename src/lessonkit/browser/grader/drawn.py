"""What an exercise draws of a reader's answer: their model, or else their own arrays."""

from typing import Any

import numpy as np
from contourpy import contour_generator

from boundaries.numerics.checks import Floats
from boundaries.plot.pictures import Picture, of_boundary, of_points


def picture_of(given: Any) -> tuple[Picture, str]:
    """The picture of what `picture` in checks.py returned, and any words to go under it."""
    if not isinstance(given, dict):
        model, X, y, threshold = given
        return of_boundary(model, X, y, threshold=threshold), ""
    picture = of_points(given["X"], given["y"])
    x1, x2 = (np.asarray(given[name], float) for name in ("x1", "x2"))
    if "z" in given:
        level = float(given.get("level", 0))
        call = f"ax.contour(x1, x2, z, levels=[{level:g}])"
        picture.boundary, remark = _contour(x1, x2, np.asarray(given["z"], float), level)
    else:
        call = "ax.plot(x1, x2)"
        picture.boundary, remark = _line(x1, x2)
    # As in Matplotlib, the window grows to hold whatever is drawn.
    reach = [x1, x2] if "z" in given else np.vstack([picture.points, *picture.boundary]).T
    titles = given.get("axes", [axis.title for axis in picture.axes])
    across, up = (
        axis._replace(title=title, limits=(min(low, values.min()), max(high, values.max())))
        for axis, title, values in zip(picture.axes, titles, reach, strict=True)
        for low, high in [axis.limits]
    )
    picture.axes = across, up
    return picture, f"With your arrays, Matplotlib draws this for `{call}`. {remark}".strip()


def _contour(x1: Floats, x2: Floats, z: Floats, level: float) -> tuple[list[Any], str]:
    if z.ndim != 2 or (x1.ndim == 2 and not x1.shape == x2.shape == z.shape):
        shapes = f"{x1.shape}, {x2.shape} and {z.shape}"
        return [], f"It would refuse them: it needs three tables of one shape, and got {shapes}."
    lines = list(contour_generator(x1, x2, np.ma.masked_invalid(z)).lines(level))
    reason = f"There is no line, as `z` runs from {z.min():.3g} to {z.max():.3g} on this grid."
    return lines, "" if lines else reason


def _line(x1: Floats, x2: Floats) -> tuple[list[Floats], str]:
    if x1.ndim != 1 or x1.shape != x2.shape:
        shapes = f"{x1.shape} and {x2.shape}"
        return [], f"It would refuse them: it needs two rows of one length, and got {shapes}."
    points = np.column_stack([x1, x2])
    gaps = np.flatnonzero(~np.isfinite(points).all(axis=1))
    pieces = [piece[np.isfinite(piece).all(axis=1)] for piece in np.split(points, gaps)]
    lines = [piece for piece in pieces if len(piece) > 1]
    return lines, "" if lines else "There is no line, as it skips a value that is `inf` or `nan`."
