"""Asking any classifier about the points of a picture."""

import warnings
from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from boundaries.model import LogisticModel
from boundaries.numerics import checks
from boundaries.numerics.checks import Floats
from boundaries.plot import columns, models, rows
from boundaries.plot.rows import PIPELINE
from boundaries.sigmoids import cutoff, logit

Feature = str | int  # a column's name, or its position from 0
MAX_CLASSES = 50
COMPARED = 200  # rows, whose labels are set against the model's answers


def labels(values: ArrayLike, in_order: bool = True) -> list[Any]:
    """Each class that occurs among them."""
    found = list(dict.fromkeys(checks.column(values, "y").tolist()))
    if any(map(checks.is_missing, found)):
        raise ValueError("y has a missing value. Remove that point, or fill it in.")
    if len(found) > MAX_CLASSES:
        raise ValueError(
            f"A picture shows at most {MAX_CLASSES} classes, but there are {len(found):,}, such as "
            f"{found[0]!r}. Labels must be classes, not amounts."
        )
    return sorted(found) if in_order else found


class Slice:
    """A model as a function of the one or two features that are shown. The rest are held still."""

    def __init__(
        self,
        model: Any,
        X: ArrayLike | None,
        y: ArrayLike | None,
        features: Feature | Sequence[Feature] | None,
        at: Mapping[Any, Any] | None,
        by: Feature | None = None,  # one that is to take several values, and so is on no axis
    ) -> None:
        model, X = models.adapted(model, X, y)
        self.model, self.X, self.is_ours = model, X, isinstance(model, LogisticModel)
        self.names = checks.column_names(X, getattr(model, "feature_names_in_", None))
        # A model that knows what it was fitted to gets that. Any other gets what X is.
        self.takes_frames = not self.is_ours and (
            hasattr(model, "feature_names_in_")
            or (hasattr(X, "columns") and not hasattr(model, "n_features_in_"))
        )
        self.encoded = dict(columns.categories(model))
        self.columns = [] if X is None else self._read(X, y)
        self.labels = [] if y is None else labels(y)
        self.size = getattr(model, "n_features_in_", len(self.columns) or 2)
        if self.columns and len(self.columns) != self.size:
            has = len(self.columns)
            advice = PIPELINE if self.size > has else "Give X the columns that it knows."
            raise ValueError(f"The model takes {self.size} features, but X has {has}. {advice}")

        if at is not None and not hasattr(at, "items"):
            raise ValueError("at must say which feature has each value, as in at={2: 0.5}.")
        held = {} if at is None else {self.position(f): value for f, value in at.items()}
        chosen = [features] if isinstance(features, str | int | np.integer) else features
        self.shown = [] if chosen is None else [self.position(f) for f in chosen]
        if len(held) == self.size:  # a whole row, through which the slice passes
            held = {i: value for i, value in held.items() if i not in self.shown}
        varied = [] if by is None else [self.position(by)]
        free = [i for i in range(self.size) if i not in held and i not in varied]
        if features is None:
            self.shown = [i for i in free if not self.values(i)] or free
        self._check_axes(free, is_chosen=features is not None)
        self.fixed = {i: self._checked(i, value) for i, value in held.items()}
        self._hold([i for i in varied + free if i not in self.shown])
        cells = [self.columns[i].cells for i in self.shown if self.columns]
        self.points = np.column_stack(cells) if cells else np.zeros((0, 2))

    def _read(self, X: Any, y: ArrayLike | None) -> list[columns.Column]:
        if self.takes_frames and hasattr(X, "columns"):
            checks.paired(X=X, y=y)
            return columns.of_frame(X, list(self.encoded))
        if y is not None:
            checks.points(X, y, gaps=not self.is_ours)
        return columns.of_quantities(X, gaps=not self.is_ours)

    def _hold(self, rest: list[int]) -> None:
        """Give the features that `at` left out their usual values, in a row that could exist."""
        if rest and not self.columns:
            name = self.name(rest[0])
            raise ValueError(f"Give X, so as to fix {name} at its median, or use `at`.")
        if not self.columns or self.size == len(self.shown):
            return
        numbers = {i: each.cells for i, each in enumerate(self.columns) if not each.is_category}
        flags = rows.flags(numbers, self.fixed, self.shown, self.name)
        self.fixed |= {i: flags[i] if i in flags else self.columns[i].typical() for i in rest}
        rows.require_independent(numbers, self.fixed, self.shown, self.name)

    def _check_axes(self, free: list[int], is_chosen: bool) -> None:
        if len(self.shown) > 2 and not is_chosen:
            first = tuple(self.names[i] if self.names else i for i in self.shown[:2])
            raise ValueError(
                f"A picture needs two features, but there are {len(self.shown)}. Draw a slice, as "
                f"in features={first}. {PIPELINE}"
            )
        if len(self.shown) not in (1, 2) or len({*self.shown} & {*free}) < len(self.shown):
            raise ValueError("features must name one column, or two, and none that is held.")
        for i in (i for i in self.shown if self.values(i)):
            raise ValueError(
                f"{self.name(i)!r} holds categories, and an axis would show values between them. "
                f"Put numbers on the axes, and draw a line for each with by={self.name(i)!r}."
            )

    def values(self, position: int) -> list[Any]:
        """A category's values. A quantity has none."""
        found = self.encoded.get(self.name(position), [])
        if not found and self.columns and self.columns[position].is_category:
            found = sorted(self.columns[position].counts(), key=str)
        return [value for value in found if not checks.is_missing(value)]

    def _checked(self, position: int, value: Any) -> Any:
        """A value that the caller holds a feature at."""
        name, known = self.name(position), self.values(position)
        if self.takes_frames and np.ndim(value) == 0 and checks.is_missing(value):
            return np.nan
        if not known and not (self.takes_frames and not self.columns and isinstance(value, str)):
            return checks.number(value, f"at[{name!r}]")
        if known and (np.ndim(value) or value not in known):
            raise ValueError(f"{name!r} has no value {value!r}. Choose one of {known[:20]}.")
        return known[known.index(value)] if known else value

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
        answers = np.asarray(getattr(self.model, method)(self._rows(places)))
        if answers.shape[:1] != places.shape[:1]:
            raise ValueError(
                f"The model must answer for each row of a table, but for {len(places):,} rows the "
                f"shape of its answer is {answers.shape}. A column is X[:, 0], and not X[0]."
            )
        return answers.ravel() if method == "predict" and answers.size == len(places) else answers

    def can_answer(self, places: Floats) -> bool:
        found = models.answer(self.model.predict, self._rows(places))
        return found is not None and not (found.dtype.kind == "f" and np.isnan(found).any())

    def classes(self, places: Floats) -> list[Any]:
        """The model's own. If it has none, its answers at these places show what they are."""
        if hasattr(self.model, "classes_"):
            return labels(self.model.classes_, in_order=False)
        answers, is_binary = self.ask("predict", places), set(self.labels) <= {0, 1}
        is_whole = answers.dtype.kind != "f" or (answers == answers.round()).all()
        if answers.ndim == 1 and is_whole:
            found = sorted({*labels(answers), *self.labels}, key=lambda c: (isinstance(c, str), c))
            if len({isinstance(label, str) for label in found}) > 1:
                raise ValueError(f"The model gives {labels(answers)}, but y holds {self.labels}.")
            if not (answers.dtype.kind == "f" and set(found) <= {0, 1}):  # as a steep curve gives
                return [0, 1] if set(found) <= {0, 1} else found
        count = answers.shape[1] if answers.ndim > 1 else 2
        found = self.labels if len(self.labels) == count and not is_binary else list(range(count))
        self.model = models.Probabilities(self.model.predict, found)
        return found

    def warn_if_swapped(self, y: ArrayLike) -> None:
        """Ours are left alone, since a poor one is often drawn on purpose."""
        if self.is_ours or len(self.labels) != 2:
            return
        step = len(self.points) // COMPARED + 1
        some = [column._replace(cells=column.cells[::step]) for column in self.columns]
        whole = ~np.any([list(map(checks.is_missing, c.cells.tolist())) for c in some], axis=0)
        y = checks.column(y, "y")[::step][whole]
        table = self._table([column._replace(cells=column.cells[whole]) for column in some])
        if len(set(y)) < 2 or (found := models.answer(self.model.predict, table)) is None:
            return
        first, second = self.labels
        swapped = found.ravel() == np.where(y == first, second, first)
        if min(swapped[y == first].mean(), swapped[y == second].mean()) > 0.5:
            warnings.warn(
                f"The model contradicts y: it calls most points that are labelled {first!r} "
                f"{second!r}, and the other way round. The picture shows what the model says. "
                f"Is y turned over, or does the model give the probability of {first!r}?",
                stacklevel=4,
            )

    def _rows(self, places: Floats) -> Any:
        """The table that these places in the picture stand for."""
        cells = dict(zip(self.shown, places.T, strict=False))
        for i, value in self.fixed.items():
            cells[i] = np.full(len(places), value, float if type(value) is float else object)
        found = self.columns or [
            columns.Column(cells[i], cells[i].dtype == object, None) for i in range(self.size)
        ]
        return self._table([column._replace(cells=cells[i]) for i, column in enumerate(found)])

    def _table(self, parts: list[columns.Column]) -> Any:
        if not self.takes_frames:
            return np.array([part.cells for part in parts], dtype=parts[0].dtype).T
        return columns.frame(self.X, parts, getattr(self.X, "columns", self.names or ()))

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
