import numpy as np
from scipy.optimize import brentq, minimize_scalar

import boundaries as bd

six = bd.LogisticModel([1, 1], -3)
penguins = bd.fit(*bd.datasets.penguins("Chinstrap", against="Adelie"))


def on_the_line(model, x1):
    """Search up and down from x1 for a probability of one half."""

    def excess(x2):
        return model.predict_proba([[x1, x2]])[0, 1] - 0.5

    return np.array([x1, brentq(excess, -1e3, 1e3)])


def symbols(model, x):
    z = model.decision_function([x])[0]
    return {r"\mathbf{w}": model.w, "b": model.b, r"\mathbf{x}": x, "z": z}


def any_line(random):
    w = random.uniform(0.5, 4, size=2) * random.choice([-1, 1], size=2)
    return bd.LogisticModel(w, random.normal(scale=4))


def case(random):
    """A point, and a search along the line for the place nearest to it."""
    model, x = any_line(random), random.normal(scale=3, size=2)
    start, end = on_the_line(model, 0), on_the_line(model, 1)
    nearest = minimize_scalar(
        lambda f: np.sum((start + f * (end - start) - x) ** 2)
    )
    side = 1 if model.predict([x])[0] else -1
    return symbols(model, x) | {"d": side * np.sqrt(nearest.fun)}


def slope_form(random):
    model = any_line(random)
    return symbols(model, on_the_line(model, random.normal()))


before_dividing = slope_form


def six_points(random):
    """A point on the line, or a little way to either side of it."""
    x1, off = random.integers(7) / 2, random.choice([0, -0.01, 0.01, -1, 1])
    x = np.array([x1, 3 - x1 + off])
    return symbols(six, x) | {"holds": six.predict([x])[0] == 1}


def bills(random):
    """A bill. A feature is sometimes 0, which tests each number alone."""
    x = random.uniform([30, 13], [60, 22]) * random.integers(2, size=2)
    return symbols(penguins, x)
