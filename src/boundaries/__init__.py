"""Logistic regression and its decision boundary, small enough to read.

>>> import boundaries as bd
>>> line = bd.LogisticModel(w=[1, 1], b=-3)
>>> line.predict([[1, 1], [2, 2]])
array([0, 1])

A good order to read it in: sigmoids, model, fitting, curves, plotting.
"""

from boundaries import datasets
from boundaries.curves import boundary_curves
from boundaries.fitting import fit, gradient, gradient_descent
from boundaries.metrics import Confusion, confusion_matrix
from boundaries.model import LogisticModel
from boundaries.plotting import plot_boundary, plot_points
from boundaries.separation import SeparationError
from boundaries.sigmoids import log_loss, logit, sigmoid

__all__ = [
    "Confusion",
    "LogisticModel",
    "SeparationError",
    "boundary_curves",
    "confusion_matrix",
    "datasets",
    "fit",
    "gradient",
    "gradient_descent",
    "log_loss",
    "logit",
    "plot_boundary",
    "plot_points",
    "sigmoid",
]
