"""`fit` against statsmodels and scikit-learn, all with one BLAS thread and the same accuracy."""

import tracemalloc
import warnings
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
import statsmodels.api as sm
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures
from threadpoolctl import threadpool_limits

import boundaries as bd
from benchmarks.common import Row, race
from boundaries.numerics.checks import Floats

ACCURACY = 1e-6  # of every probability


def measure() -> Iterator[Row]:
    with threadpool_limits(1), warnings.catch_warnings(action="ignore"):
        for rows in (400, 100_000):
            X, y = sample(rows)
            yield compare(f"{rows:,} rows", X, y)
            yield compare(f"{rows:,} rows of a DataFrame", pd.DataFrame(X, columns=[*"ab"]), y)
        for rows in (2000, 100_000):
            yield compare(f"{rows:,} rows, 100 features", *sample(rows, 100))
            yield compare(f"{rows:,} rows, degree 6", *sample(rows), degree=6)
            weights = np.random.default_rng(1).uniform(0.1, 5, rows)
            yield compare(f"{rows:,} rows, weighted", *sample(rows), weights=weights)
        yield growth()


def sample(rows: int, features: int = 2) -> tuple[Floats, Floats]:
    """Standardised features that resemble each other a little, as real ones do."""
    random = np.random.default_rng(rows + features)
    X = 0.9 * random.normal(size=(rows, features)) + 0.44 * random.normal(size=(rows, 1))
    z = X @ random.normal(size=features) * 1.5 / np.sqrt(features) - 1
    return X, (random.uniform(size=rows) < bd.sigmoid(z)).astype(float)


def compare(what: str, X: Any, y: Floats, degree: int = 1, weights: Any = None) -> Row:
    """Each peer gets its loosest setting that is accurate enough, and makes its own terms."""
    ours = partial(bd.fit, X, y, degree, sample_weight=weights)
    expected = ours().predict_proba(X)[:, 1]

    def terms() -> Any:
        return X if degree == 1 else PolynomialFeatures(degree, include_bias=False).fit_transform(X)

    def scikit_learn(solver: str, tol: float) -> Any:
        model = LogisticRegression(solver=solver, tol=tol, max_iter=300, C=np.inf)
        return model.fit(terms(), y, weights)

    def statsmodels() -> Any:
        design = np.column_stack([terms(), np.ones(len(y))])
        if weights is None:
            return sm.Logit(y, design, check_rank=False).fit(disp=0, tol=ACCURACY)
        return sm.GLM(y, design, sm.families.Binomial(), freq_weights=weights).fit(tol=ACCURACY)

    peers: list[tuple[str, Callable[[], Any]]] = []
    if np.abs(statsmodels().predict() - expected).max() < ACCURACY:
        peers.append(("statsmodels", statsmodels))
    for solver in ("lbfgs", "newton-cholesky"):
        for run in (partial(scikit_learn, solver, 10.0**-digits) for digits in (4, 6, 7, 8, 10)):
            if np.abs(run().predict_proba(terms())[:, 1] - expected).max() < ACCURACY:
                peers.append((f"scikit-learn's {solver}", run))
                break
            if degree > 2 and solver == "lbfgs":
                break  # it does not get there
    own, *others = race(ours, *(run for _, run in peers), rounds=100 if len(y) < 1000 else 7)
    best, name = min(zip(others, (name for name, _ in peers), strict=True))
    return Row(f"`fit`, {what}", f"{own:.3g} ms", f"{name}, {best:.3g} ms", own / best)


def growth() -> Row:
    def memory(run: Callable[[], object]) -> int:
        tracemalloc.start()
        run()
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return peak

    small, large = (partial(bd.fit, *sample(rows)) for rows in (100_000, 1_000_000))
    slow, quick = race(large, small, rounds=9)
    time, space = slow / quick, memory(large) / memory(small)
    grown = f"{time:.1f} times the time, {space:.1f} times the memory"
    return Row("`fit`, 1,000,000 rows", grown, "100,000 rows", time)
