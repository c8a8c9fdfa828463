"""What a sketch's snippet says of each place in its picture. This runs with the snippet."""

import io
from collections.abc import Callable
from inspect import isfunction
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from contourpy import contour_generator
from matplotlib.ticker import MultipleLocator

MOST = 10_000  # places


def survey(path: Path, names: dict[str, Any], _: None) -> dict[str, Any]:
    """The picture, and for each function the places that it accepts, counted row by row."""
    if missing := [name for name in ("xlim", "ylim", "steps", "start") if name not in names]:
        raise NameError(f"a sketch needs {' and '.join(missing)}")
    xlabel, ylabel = names.get("labels", ("x₁", "x₂"))
    view = {"xlim": names["xlim"], "ylim": names["ylim"], "xlabel": xlabel, "ylabel": ylabel}
    across, up = (
        (step * np.arange(np.ceil(low / step - 1e-9), np.floor(high / step + 1e-9) + 1)).round(9)
        for (low, high), step in zip((view["xlim"], view["ylim"]), names["steps"], strict=True)
    )
    if across.size * up.size > MOST:
        raise ValueError(f"its steps make more than {MOST:,} places")
    grid = [(float(x), float(y)) for y in up for x in across]
    if not set(map(tuple, names["start"])) <= set(grid):
        raise ValueError("each place in 'start' must be in the picture, at multiples of 'steps'")
    places = {
        name: [i for i, place in enumerate(grid) if _accepts(function, place)]
        for name, function in names.items()
        if isfunction(function) and function.__code__.co_filename == str(path)
        if function.__code__.co_argcount == 2 and name != "border"
    }
    border, sides = _traced(names["border"], view) if "border" in names else ([], [])
    X, y = (np.asarray(names.get(name, [])).tolist() for name in ("X", "y"))
    found = {"view": view, "steps": names["steps"], "start": names["start"], "X": X, "y": y}
    found |= {"border": border, "sides": sides, "places": places}
    return found | {"first": [grid.index(tuple(p)) for p in names["start"]], "still": _still(found)}


def _accepts(function: Callable[..., Any], place: tuple[float, float]) -> bool:
    try:
        return bool(function(*place))
    except (TypeError, IndexError) as error:
        error.args = (f"{error}. It is given one handle's place, as the two numbers {place}",)
        raise


def _traced(border: Callable[..., Any], view: dict[str, Any]) -> tuple[list[Any], list[Any]]:
    """The curves on which a function is 0, and the outlines of where it is below and above that."""
    x, y = np.meshgrid(*(np.linspace(low, high, 30) for low, high in (view["xlim"], view["ylim"])))
    tracer = contour_generator(x, y, np.vectorize(border)(x, y), fill_type="OuterOffset")
    sides = []
    for low, high in [(-np.inf, 0), (0, np.inf)]:
        filled: Any = tracer.filled(low, high)
        rings = (np.split(points, ends[1:-1]) for points, ends in zip(*filled, strict=True))
        sides.append([ring.round(2).tolist() for each in rings for ring in each])
    return [np.round(curve, 2).tolist() for curve in tracer.lines(0)], sides  # type: ignore[arg-type]


def _still(found: dict[str, Any]) -> str:
    """The empty picture, to draw on with a pencil."""
    with plt.style.context("boundaries.course"):
        figure, ax = plt.subplots(figsize=(3.6, 3.3))
        for curve in found["border"]:
            ax.plot(*np.transpose(curve), "--", color="C4", linewidth=1.4)
        for place, label in zip(found["X"], found["y"], strict=True):
            ax.plot(*place, "ox."[label], color=f"C{label % 5}", mfc="none")
        ax.set(**found["view"])
        for axis, step in zip((ax.xaxis, ax.yaxis), found["steps"], strict=True):
            axis.set_minor_locator(MultipleLocator(step))
        ax.tick_params(which="minor", length=0)
        ax.grid(which="both", color="C4", alpha=0.2, linewidth=0.5)
        figure.savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
    return svg.getvalue()
