"""Logistic regression and its decision boundary, small enough to read.

>>> import boundaries as bd
>>> line = bd.LogisticModel(w=[1, 1], b=-3)
>>> line.predict([[1, 1], [2, 2]])
array([0, 1])

The mathematics is in sigmoids, model, descent, fitting, metrics and uncertainty, which is a good
order to read it in. `numerics` keeps it safe, and `plot` draws it.
"""

from boundaries import datasets
from boundaries.descent import gradient, gradient_descent
from boundaries.fitting import fit
from boundaries.metrics import Confusion, Roc, confusion_matrix, roc_curve
from boundaries.model import LogisticModel
from boundaries.numerics.separation import SeparationError
from boundaries.plot.plotting import boundary_curves, plot_boundary, plot_points
from boundaries.sigmoids import log_loss, logit, sigmoid
from boundaries.uncertainty import covariance

__all__ = [
    "Confusion",
    "LogisticModel",
    "Roc",
    "SeparationError",
    "boundary_curves",
    "confusion_matrix",
    "covariance",
    "datasets",
    "fit",
    "gradient",
    "gradient_descent",
    "log_loss",
    "logit",
    "plot_boundary",
    "plot_points",
    "roc_curve",
    "sigmoid",
]
