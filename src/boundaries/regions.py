"""Which class a classifier predicts at each point, and by how much."""

from collections.abc import Iterator
from typing import Any

import numpy as np

from boundaries.checks import Floats
from boundaries.model import LogisticModel
from boundaries.sigmoids import cutoff, logit


def leads(model: Any, points: Floats, threshold: float) -> Floats:
    """How far each class (a row) is ahead at each point (a column).

    Exactly one lead in a column is positive: that of the predicted class.

    >>> leads(LogisticModel([1, 1], -3), np.array([[2.0, 3.0]]), 0.5).tolist()
    [[-2.0], [2.0]]
    """
    level = cutoff(threshold)
    if isinstance(model, LogisticModel) or level != 0:
        lead = np.nan_to_num(log_odds(model, points) - level, posinf=1, neginf=-1)
        scores, won = np.array([0 * lead, lead]), np.array([lead < 0, lead >= 0])
    else:
        won = _ask(model, "predict", points) == model.classes_[:, None]
        # Scores give a smooth boundary, but only those that agree with predict are of use.
        agreeing = (s for s in _scores(model, points) if ((s == s.max(axis=0)) >= won).all())
        scores = next(agreeing, won.astype(float))
    runner_up = np.where(won, -np.inf, scores).max(axis=0)
    tie = 1e-100  # small enough to move no boundary, and keeps a tie on the winner's side
    return np.where(won, scores - runner_up + tie, scores - scores.max(axis=0) - tie)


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
    """Each kind of score that a scikit-learn classifier offers, one row a class."""
    for method in ("decision_function", "predict_proba"):
        if hasattr(model, method):
            scores = _ask(model, method, points).T.astype(float, order="C")
            if scores.ndim == 1:
                scores = np.array([0 * scores, scores])
            if len(scores) == len(model.classes_):
                yield scores


def _ask(model: Any, method: str, points: Any) -> Any:
    """The method's answer, given the column names that the model was fitted with."""
    if hasattr(model, "feature_names_in_"):
        import pandas as pd

        points = pd.DataFrame(points, columns=model.feature_names_in_)
    return getattr(model, method)(points)
