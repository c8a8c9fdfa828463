"""Giving a statsmodels result or a plain function the methods of a scikit-learn classifier.

Each is only ever asked for its predictions. None is rebuilt from its weights.
"""

import re
import warnings
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import numpy as np
from numpy.typing import NDArray

from boundaries.numerics.checks import Floats

Predict = Callable[[Any], Any]


class Probabilities:
    """A classifier made of a function that gives each class's probability, or the second's."""

    def __init__(self, give: Predict, classes: list[Any]) -> None:
        self.give, self.classes_ = give, np.array(classes, dtype=object)

    def predict_proba(self, table: Any) -> Floats:
        p = np.asarray(self.give(table), dtype=float).reshape(len(table), -1)
        if np.isnan(p).any():
            raise ValueError(
                "The model has no answer (NaN) in part of the window. Give xlim and ylim."
            )
        p = np.column_stack([1 - p, p]) if p.shape[1] == 1 else p
        if not are_probabilities(p):
            raise ValueError(
                "The model must give classes or probabilities, but it gives numbers from "
                f"{p[:, 1:].min():.3g} to {p[:, 1:].max():.3g}, or rows that do not add up to 1. "
                "If those are scores, give their sigmoid or their softmax."
            )
        return p

    def predict(self, table: Any) -> NDArray[Any]:
        """The likeliest class. A tie goes to the later one."""
        return self.classes_[::-1][self.predict_proba(table)[:, ::-1].argmax(axis=1)]


def are_probabilities(p: Floats) -> bool:
    return bool((p > -1e-6).all() and np.allclose(p.sum(axis=1), 1, atol=1e-3))


def answer(predict: Predict, table: Any) -> NDArray[Any] | None:
    """What a model says of these rows, or None if it fails or complains."""
    with (
        warnings.catch_warnings(action="error"),
        np.errstate(all="warn", over="ignore", under="ignore"),
    ):
        try:
            return np.asarray(predict(table))
        except Exception:  # the caller's own code may raise anything
            return None


def adapted(model: Any, X: Any, y: Any) -> tuple[Any, Any]:
    """Something with `predict`, and the columns of X that are its features."""
    if hasattr(model, "params") and hasattr(getattr(model, "model", None), "exog_names"):
        return _of_statsmodels(model, X, y)
    if hasattr(model, "predict"):
        return model, X
    if callable(model):
        return SimpleNamespace(predict=model), X
    raise ValueError(
        "The model must be fitted and have a predict method, or be a function of a table of "
        f"points. This is a {type(model).__name__}."
    )


def _of_statsmodels(result: Any, X: Any, y: Any) -> tuple[Any, Any]:
    if any(np.any(getattr(result.model, name, None)) for name in ("offset", "exposure")):
        raise ValueError(
            "This result has an offset, which a place in the picture does not. Draw a function "
            "that gives one, as in lambda X: result.predict(X, offset=0)."
        )
    model, X = (_with_formula if getattr(result.model, "formula", None) else _with_table)(result, X)
    # Given a label of two words, or of True and False, `glm` models the first of its two columns.
    levels = [re.fullmatch(r".*\[(.*)\]", name) for name in np.ravel(result.model.endog_names)]
    if len(levels) == 2 and all(levels):
        known = {"True": True, "False": False} | {
            str(label): label for label in set(np.ravel(y).tolist())
        }
        modelled, other = (known.get(level[1], level[1]) for level in levels if level)
        classes, give = sorted([modelled, other]), model.predict
        whole = Probabilities(
            give if classes[1] == modelled else lambda table: 1 - give(table), classes
        )
        model.classes_, model.predict = whole.classes_, whole.predict
        model.predict_proba = whole.predict_proba
    return model, X


def _with_table(result: Any, X: Any) -> tuple[Any, Any]:
    """Its constant is no feature, whether or not X holds it."""
    first, names = result.model.exog[0], list(result.model.exog_names)
    varies = np.ptp(result.model.exog, axis=0) > 0

    def predict(table: Any) -> Any:
        rows = np.tile(first, (len(table), 1))
        rows[:, varies] = table
        return result.predict(rows)

    model = SimpleNamespace(predict=predict, n_features_in_=int(varies.sum()))
    if hasattr(result.model.data.orig_exog, "columns"):
        model.feature_names_in_ = [str(name) for name in np.array(names)[varies]]
    if np.shape(X)[1:] == varies.shape:
        X = X[[*np.array(X.columns)[varies]]] if hasattr(X, "columns") else np.array(X)[:, varies]
    return model, X


def _with_formula(result: Any, X: Any) -> tuple[Any, Any]:
    """Its features are the columns that it cannot do without. Those that it will not take between
    their values are categories."""
    if not hasattr(X, "iloc"):
        raise ValueError("A result with a formula needs X: a pandas DataFrame with its columns.")
    X = X.to_frame() if X.ndim == 1 else X
    some = X.head(20)
    try:
        usual = np.asarray(result.predict(some))
    except Exception as error:
        raise ValueError(f"The formula cannot be worked out on X: {error}") from None

    def is_needed(name: str) -> bool:
        without = answer(result.predict, some.drop(columns=name))
        return without is None or not np.array_equal(without, usual, equal_nan=True)

    X = X[[name for name in X if is_needed(name)]]
    model = SimpleNamespace(predict=result.predict, feature_names_in_=list(X), categories_=[])
    for name in X:
        values = X[name].dropna().drop_duplicates().sort_values().to_numpy()
        if values.dtype.kind in "biuf":
            between = X.dropna().head(1).assign(**{name: np.mean(values[:2])})
            if answer(result.predict, between) is not None:
                values = values[:0]
        model.categories_.append(values)
    return model, X
