"""Asking any classifier, ours or scikit-learn's, about the points of a picture."""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boundaries.model import LogisticModel
from boundaries.numerics import checks
from boundaries.numerics.checks import Floats
from boundaries.sigmoids import cutoff, logit

Feature = str | int  # a column's name, or its position from 0
PIPELINE = (
    "If the model's features are made from two, as powers are, put that step and the model in one "
    "pipeline, such as make_pipeline(PolynomialFeatures(3), LogisticRegression()), and draw that."
)


class Slice:
    """A model as a function of the one or two features that are shown. The rest are held still."""

    def __init__(
        self,
        model: Any,
        X: ArrayLike | None,
        features: Feature | Sequence[Feature] | None,
        at: Mapping[Any, float] | None,
    ) -> None:
        if hasattr(model, "params") or not hasattr(model, "predict"):
            raise ValueError(
                "The model needs a predict method that returns classes. For a statsmodels result "
                "with its constant first, draw LogisticModel(w, b) with b, *w = result.params."
            )
        self.model, self.is_ours = model, isinstance(model, LogisticModel)
        self.names = checks.column_names(X, getattr(model, "feature_names_in_", None))
        table = None if X is None else checks.features(X)
        self.size = getattr(model, "n_features_in_", 2 if table is None else table.shape[1])
        if table is not None and table.shape[1] != self.size:
            advice = PIPELINE if self.size > table.shape[1] else "Give X the columns that it knows."
            raise ValueError(
                f"The model takes {self.size} features, but X has {table.shape[1]}. {advice}"
            )

        if at is not None and not hasattr(at, "items"):
            raise ValueError("at must say which feature has each value, as in at={2: 0.5}.")
        held = {} if at is None else dict(at.items())
        fixed = {self.position(f): checks.number(v, f"at[{f!r}]") for f, v in held.items()}
        chosen = [features] if isinstance(features, str | int | np.integer) else features
        self.shown = [] if chosen is None else [self.position(f) for f in chosen]
        if len(fixed) == self.size:  # a whole row, through which the slice passes
            fixed = {i: value for i, value in fixed.items() if i not in self.shown}
        free = [i for i in range(self.size) if i not in fixed]
        self.shown = free if features is None else self.shown
        if len(self.shown) > 2 and features is None:
            raise ValueError(
                f"A picture needs two features, but there are {len(free)}. Draw a slice, as in "
                f"features={tuple((self.names or range(2))[:2])}. {PIPELINE}"
            )
        if len(self.shown) not in (1, 2) or len({*self.shown} & {*free}) < len(self.shown):
            raise ValueError("features must name one column, or two, and none that `at` fixes.")
        for i in (i for i in free if i not in self.shown):
            if table is None:
                raise ValueError(f"Give X, so as to fix {self.name(i)} at its median, or use `at`.")
            fixed[i] = float(np.median(table[:, i]))
        self.fixed, self.points = fixed, None if table is None else table[:, self.shown]

    def position(self, feature: Feature) -> int:
        known: Sequence[Feature] = range(self.size)
        if isinstance(feature, str) and self.names:
            known = self.names
        if feature not in known:
            raise ValueError(f"There is no feature {feature!r}. Choose from {list(known)}.")
        return known.index(feature)

    def name(self, position: int) -> str:
        return self.names[position] if self.names else f"column {position}"

    def ask(self, method: str, places: Floats) -> NDArray[Any]:
        """The method's answer at these places in the picture."""
        table: Any = np.empty((len(places), self.size))
        table[:, self.shown] = places[:, : len(self.shown)]
        table[:, list(self.fixed)] = list(self.fixed.values())
        if hasattr(self.model, "feature_names_in_") and not self.is_ours:
            import pandas as pd  # it was fitted on a DataFrame, and would warn of anything else

            table = pd.DataFrame(table, columns=self.names)
        answers = np.asarray(getattr(self.model, method)(table))
        if method == "predict" and answers.size != len(table):
            raise ValueError(
                f"The model's predict must give one class a point, but for {len(table):,} points "
                f"its shape is {answers.shape}. If those are probabilities, take argmax(axis=1)."
            )
        return answers.ravel() if method == "predict" else answers

    def log_odds(self, places: Floats) -> Floats:
        """The logit of the second class's probability."""
        if self.is_ours:
            return self.ask("decision_function", places)
        p = self.ask("predict_proba", places) if hasattr(self.model, "predict_proba") else None
        if p is None or p.shape[1:] != (2,):
            raise ValueError(
                "A threshold or shading needs probabilities: "
                "a model with two classes and a predict_proba method."
            )
        return logit(p[:, 1].astype(float).clip(1e-15, 1 - 1e-15))

    def leads(self, places: Floats, threshold: float) -> Floats | None:
        """How far the predicted class is ahead, near a boundary, if that changes smoothly."""
        if self.is_ours or threshold != 0.5:
            return np.abs(self.log_odds(places) - cutoff(threshold))
        for method in ("decision_function", "predict_proba"):
            if hasattr(self.model, method):
                scores = self.ask(method, places).astype(float)
                if scores.ndim == 1:
                    return np.abs(scores)
                return np.diff(np.sort(scores)[:, -2:]).ravel() if scores.shape[1] > 1 else None
        return None
