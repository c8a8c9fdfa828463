"""How far a fit's parameters would move if the data were collected again."""

from typing import Never

import numpy as np
from numpy.typing import ArrayLike

from boundaries.model import LogisticModel
from boundaries.numerics import checks
from boundaries.numerics.checks import Floats


def covariance(
    model: LogisticModel, X: ArrayLike, *_: Never, sample_weight: ArrayLike | None = None
) -> Floats:
    """The covariance of the weights, and then the bias, of an unpenalised fit to `X`.

    It is the inverse of the loss's curvature, and holds for large samples. The square roots of
    its diagonal are the standard errors. Give the `X` and `sample_weight` that were fitted.

    Examples:
        >>> from boundaries import datasets, fit
        >>> x, y = datasets.shuttle()
        >>> np.sqrt(covariance(fit(x, y), x).diagonal()).round(3)
        array([0.108, 7.379])
    """
    if _:
        raise TypeError(
            "covariance takes no labels, so call covariance(model, X). If the fit was weighted, "
            "add sample_weight= by name."
        )
    if not isinstance(model, LogisticModel):
        raise ValueError("covariance needs a LogisticModel, such as fit(X, y) returns.")
    if model.l2:
        raise ValueError(
            f"This model was fitted with l2={model.l2:g}. A penalty pulls the weights towards 0, "
            "so standard errors do not say how far off they are. Fit with l2=0, or use resamples."
        )
    checks.paired(X=X, sample_weight=sample_weight)
    terms = model.terms(X)
    curvature = checks.counts(sample_weight, len(terms)) * model.predict_proba(X).prod(axis=1)
    rows = np.column_stack([terms, np.ones(len(terms))]) * np.sqrt(curvature)[:, None]
    # The curvature is rows.T @ rows. Inverting it through the rows loses half as many digits.
    scale = np.abs(rows).max(axis=0)
    if len(rows) >= len(scale) and scale.min() > 1e-150:
        sizes, axes = np.linalg.svd(np.linalg.qr(rows / scale, mode="r"))[1:]
        if sizes[-1] > 1e-11 * sizes[0]:
            root = axes.T / sizes / scale[:, None]
            return root @ root.T
    raise ValueError(
        "These points do not pin down every parameter, so there is no covariance. Remove any "
        "column that is constant or repeats others, standardise the rest, or add points."
    )
