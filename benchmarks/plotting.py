"""`plot_boundary` against scikit-learn drawing the same points, labels and legend."""

import io
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import matplotlib.pyplot as plt
import numpy as np
from contourpy import contour_generator
from matplotlib.path import Path
from sklearn.ensemble import RandomForestClassifier
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from sklearn.neighbors import KNeighborsClassifier

import boundaries as bd
from benchmarks.common import Row, race
from benchmarks.fitting import sample
from boundaries.numerics.checks import Floats
from boundaries.plot import pictures


def measure() -> Iterator[Row]:
    plt.switch_backend("agg")
    X, y = bd.datasets.customers()
    yield compare("a line", LogisticRegression(solver="newton-cholesky").fit(X, y), X, y)
    X, y = bd.datasets.moons(400, seed=3)
    yield compare("a forest", RandomForestClassifier(random_state=0).fit(X, y), X, y)
    yield compare("nearest neighbours", KNeighborsClassifier().fit(X, y), X, y)
    points, labels = sample(100_000)
    yield compare("100,000 points", LogisticRegression().fit(points, labels), points, labels)
    yield circle()


def theirs(model: Any, X: Floats, y: Any) -> Any:
    display = DecisionBoundaryDisplay.from_estimator(model, X, xlabel="$x_1$", ylabel="$x_2$")
    for label, marker in enumerate("ox"):
        display.ax_.scatter(*X[y == label].T, marker=marker, label=f"class {label}")
    display.ax_.legend(loc="upper center")
    return display


def saved(draw: Callable[[], object]) -> float:
    """The kB of the SVG."""
    draw()
    plt.gcf().savefig(svg := io.BytesIO(), format="svg")
    plt.close("all")
    return svg.tell() / 1000


def compare(what: str, model: Any, X: Floats, y: Any) -> Row:
    drawers: list[Any] = [partial(f, model, X, y) for f in (bd.plot_boundary, theirs)]
    drawers.append(plt.subplots)
    *times, empty = race(*(partial(saved, d) for d in drawers), rounds=25 if len(y) < 1000 else 3)
    spent, wrong = [time - empty for time in times], errors(model, X, y)
    ours, other = (
        f"{time:.0f} ms, {saved(draw):,.0f} kB, {error:.2%} wrong"
        for time, draw, error in zip(spent, drawers, wrong, strict=False)
    )
    return Row(f"`plot_boundary`, {what}", ours, f"scikit-learn {other}", spent[0] / spent[1])


def errors(model: Any, X: Floats, y: Any) -> list[float]:
    """For each side, the share of places among the data that lie on the wrong side of its edge."""
    places = np.random.default_rng(0).uniform(X.min(axis=0), X.max(axis=0), (50_000, 2))
    ours = [r.rings for r in pictures.of_boundary(model, X, y).regions if r.kind == 1]
    display = theirs(model, X, y)
    level = 0 if display.response.min() < 0 else 0.5  # of a score, or a probability
    tracer = contour_generator(display.xx0, display.xx1, display.response, fill_type="OuterOffset")
    found: Any = tracer.filled(level, np.inf)
    traced = [np.split(corners, starts[1:-1]) for corners, starts in zip(*found, strict=True)]
    plt.close("all")

    def inside(parts: Any) -> Any:
        return sum(Path(ring).contains_points(places) for rings in parts for ring in rings) % 2

    return [float(np.mean(inside(parts) != model.predict(places))) for parts in (ours, traced)]


def circle() -> Row:
    model, ticks = bd.LogisticModel([1, 1], -1, [[2, 0], [0, 2]]), np.linspace(-2, 2, 100)
    labels = model.predict(np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2))

    def error(curve: Floats) -> float:
        points = np.vstack([curve, (curve[1:] + curve[:-1]) / 2])
        return float(np.abs(np.hypot(*points.T) - 1).max() / 4)

    (drawn,) = bd.plot_boundary(model, xlim=(-2, 2), ylim=(-2, 2)).lines
    ours = error(np.asarray(drawn.get_xydata()))
    steps = error(
        np.asarray(contour_generator(ticks, ticks, labels.reshape(100, -1)).lines(0.5)[0])
    )
    what = "Error of the circle that it draws, as a share of the window"
    return Row(
        what, f"{ours:.0e}", f"traced labels {steps:.0e}", None, "at most 1e-4", ours <= 1e-4
    )
