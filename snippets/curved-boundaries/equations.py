import math

import numpy as np

import boundaries as bd

POWERS = [[1, 0], [0, 1], [2, 0], [0, 2]]


def case(random):
    w, b, x = random.normal(size=4), random.normal(), random.normal(size=2)
    z = bd.LogisticModel(w, b, POWERS).decision_function([x])[0]
    return {"w": w, "b": b, "x": x, "z": z}


def circle(random):
    """A point on the circle, or a little way to either side of it."""
    turn, off = random.uniform(0, 7), random.choice([0, -0.01, 0.01, 0.5])
    x = (1 + off) * np.array([np.cos(turn), np.sin(turn)])
    x = {0: np.array([0, 1]), 0.5: x.round(1)}.get(off, x)
    return {"x": x, "holds": math.dist(x, (0, 0)) >= 1}


def moved_circle(random):
    x = random.normal(scale=3, size=2)
    return {"x": x, "z": 9 - math.dist(x, (2, 1)) ** 2}
