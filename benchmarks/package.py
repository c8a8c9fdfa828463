"""`boundaries` against the libraries that do the same jobs."""

import io
import tracemalloc
from collections.abc import Callable, Iterator
from functools import partial

import matplotlib.pyplot as plt
import numpy as np
from contourpy import contour_generator
from mlxtend.plotting import plot_decision_regions
from sklearn.inspection import DecisionBoundaryDisplay
from sklearn.linear_model import LogisticRegression
from statsmodels.discrete.discrete_model import Logit

import boundaries as bd
from benchmarks.common import Row, race
from boundaries.checks import Floats

NO_PENALTY = {"alpha": 0} if hasattr(LogisticRegression(), "alpha") else {"C": np.inf}


def measure() -> Iterator[Row]:
    plt.switch_backend("agg")
    yield from plots()
    yield circle()
    yield from fits()


def plots() -> Iterator[Row]:
    X, y = bd.datasets.customers()
    model = LogisticRegression(solver="newton-cholesky").fit(X, y)  # the same model for all three

    def saved(draw: Callable[[], object]) -> float:
        draw()
        plt.gcf().savefig(svg := io.BytesIO(), format="svg")
        plt.close("all")
        return svg.tell() / 1000

    drawers: list[Callable[[], object]] = [
        lambda: bd.plot_boundary(model, X, y),
        lambda: DecisionBoundaryDisplay.from_estimator(model, X).ax_.scatter(*X.T, c=y),
        lambda: plot_decision_regions(X, y, model),
    ]
    runners = [partial(saved, draw) for draw in drawers]
    ours, display, mlxtend, empty = race(*runners, lambda: saved(plt.subplots), rounds=25)
    what = "`plot_boundary` to SVG"
    yield Row(
        what, f"{ours:.0f} ms", f"scikit-learn {display:.0f} ms", "no slower", ours <= display
    )
    yield Row(
        what,
        f"{ours:.0f} ms",
        f"mlxtend {mlxtend:.0f} ms (empty axes: {empty:.0f} ms)",
        "3 times faster",
        3 * ours <= mlxtend,
    )
    ours, display, mlxtend = map(saved, drawers)
    others = f"scikit-learn {display:.0f} kB, mlxtend {mlxtend:.0f} kB"
    yield Row(
        "Size of that SVG", f"{ours:.0f} kB", others, "smallest", ours < min(display, mlxtend)
    )


def circle() -> Row:
    model, ticks = bd.LogisticModel([1, 1], -1, [[2, 0], [0, 2]]), np.linspace(-2, 2, 100)
    labels = model.predict(np.stack(np.meshgrid(ticks, ticks), axis=-1).reshape(-1, 2))

    def error(curve: Floats) -> float:
        points = np.vstack([curve, (curve[1:] + curve[:-1]) / 2])
        return float(np.abs(np.hypot(*points.T) - 1).max() / 4)

    ours = error(bd.boundary_curves(model, (-2, 2), (-2, 2))[0])
    steps = error(
        np.asarray(contour_generator(ticks, ticks, labels.reshape(100, -1)).lines(0.5)[0])
    )
    what = "Error on the circle, as a share of the window"
    return Row(what, f"{ours:.0e}", f"traced labels {steps:.0e}", "at most 1e-4", ours <= 1e-4)


def sample(rows: int) -> tuple[Floats, Floats]:
    """Two standardised features, on which every solver converges."""
    random = np.random.default_rng(0)
    X = random.normal(size=(rows, 2))
    return X, (random.uniform(size=rows) < bd.sigmoid(X @ [2, 1] - 1)).astype(float)


def fits() -> Iterator[Row]:
    def statsmodels(X: Floats, y: Floats) -> object:
        return Logit(y, np.column_stack([np.ones(len(y)), X])).fit(disp=0)

    for rows, rounds, slack, target in [
        (400, 200, 1, "fastest"),
        (100_000, 15, 1.5, "within 1.5 times"),
    ]:
        solvers = bd.fit, statsmodels, LogisticRegression(**NO_PENALTY).fit
        ours, logit, sklearn = race(*(partial(f, *sample(rows)) for f in solvers), rounds=rounds)
        others = f"statsmodels {logit:.3g} ms, scikit-learn {sklearn:.3g} ms"
        holds = ours <= slack * min(logit, sklearn)
        yield Row(f"`fit`, {rows:,} rows", f"{ours:.3g} ms", others, target, holds)

    def memory(run: Callable[[], object]) -> int:
        tracemalloc.start()
        run()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    small, large = (partial(bd.fit, *sample(rows)) for rows in (100_000, 1_000_000))
    slow, quick = race(large, small, rounds=5)
    time, space = slow / quick, memory(large) / memory(small)
    growth = f"{time:.1f} times the time, {space:.1f} times the memory"
    target = "linear: under 15 times"
    yield Row("`fit`, 1,000,000 rows", growth, "100,000 rows", target, max(time, space) < 15)
