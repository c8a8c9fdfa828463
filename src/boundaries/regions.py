"""Which class a classifier predicts at each point, and by how much."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from boundaries.checks import Floats
from boundaries.model import LogisticModel
from boundaries.sigmoids import cutoff, logit


def leads(model: Any, points: Floats, threshold: float) -> Floats:
    """How far each class (a column) is ahead at each point (a row).

    Exactly one lead in a row is positive: that of the predicted class.

    >>> leads(LogisticModel([1, 1], -3), np.array([[2.0, 3.0]]), 0.5)
    array([[-2.,  2.]])
    """
    level = cutoff(threshold)
    if isinstance(model, LogisticModel) or level != 0:
        lead = np.nan_to_num(log_odds(model, points) - level, posinf=1, neginf=-1)
        scores, won = np.column_stack([0 * lead, lead]), (lead >= 0).astype(int)
    else:
        predicted = _ask(model, "predict", points)
        won = (predicted[:, None] == model.classes_).argmax(axis=1)
        # Scores give a smooth boundary, but only those that agree with predict are of use.
        scores = next(
            (s for s in _scores(model, points) if (s[range(len(s)), won] >= s.max(axis=1)).all()),
            np.eye(len(model.classes_))[won],
        )
    is_winner = won[:, None] == np.arange(scores.shape[1])
    winner = scores[np.arange(len(won)), won][:, None]
    runner_up = np.where(is_winner, -np.inf, scores).max(axis=1, keepdims=True)
    tie = 1e-100  # small enough to move no boundary, and keeps a tie on the winner's side
    return np.where(is_winner, winner - runner_up + tie, scores - winner - tie)


def log_odds(model: Any, points: Floats) -> Floats:
    """The logit of the second class's probability at each point."""
    if isinstance(model, LogisticModel):
        return model.decision_function(points)
    if len(model.classes_) != 2 or not hasattr(model, "predict_proba"):
        raise ValueError(
            "A threshold, shading or a one-feature picture needs probabilities: "
            "a model with two classes and a predict_proba method."
        )
    return logit(_ask(model, "predict_proba", points)[:, 1].astype(float).clip(1e-15, 1 - 1e-15))


def _scores(model: Any, points: Floats) -> Iterator[Floats]:
    """Each kind of score that a scikit-learn classifier offers, one column a class."""
    for method in ("decision_function", "predict_proba"):
        if hasattr(model, method):
            scores = _ask(model, method, points).astype(float)
            if scores.ndim == 1:
                scores = np.column_stack([0 * scores, scores])
            if scores.shape[1] == len(model.classes_):
                yield scores


def _ask(model: Any, method: str, points: Any) -> Any:
    """The method's answer, given the column names that the model was fitted with."""
    if hasattr(model, "feature_names_in_"):
        import pandas as pd

        points = pd.DataFrame(points, columns=model.feature_names_in_)
    return getattr(model, method)(points)
