import numpy as np

import boundaries as bd

CALL = "heights(x1, x2, w, b)"
CASES = [
    (
        {"x1": [[1, 2, 3]], "x2": [[1, 1.25, 1]], "w": [1, 1], "b": -3},
        ...,
        "The scores are -1, 0.25 and 1. What is compared is whether each "
        "height is below the level (-1) or above it (1).",
    ),
    (
        {"x1": [[0.999, 1.001]], "x2": [[1, 1]], "w": [2, 3], "b": -5},
        ...,
        "These two nodes are a hair either side of the boundary.",
    ),
]


def inputs(random, size):
    x1, x2 = random.normal(size=(2, 2, size)).round(3)
    return {"x1": x1, "x2": x2, "w": random.normal(size=2), "b": 0.25}


def essence(result):
    table, level = result
    return np.sign(np.asarray(table, float) - level)


MISTAKES = [
    (
        "z, 0",
        "z, 0.5",
        "These heights are scores, and 0.5 is a probability.",
    ),
    (
        "z, 0",
        "1 / (1 + 2.718**-z), 0",
        "A probability never reaches 0. Its level is 0.5.",
    ),
    ("z, 0", "z, 1", "At the boundary, the score is 0."),
    (
        "z, 0",
        "z - b, 0",
        "That traces where the score is `b`, and not where it is 0.",
    ),
    ("z, 0", "z, -0.5", "That is as far off, on the other side."),
]


def picture(answer):
    X, y = bd.datasets.six_points()
    x1, x2 = np.meshgrid(np.linspace(0, 4, 30), np.linspace(0, 3, 30))
    z, level = answer.heights(x1, x2, np.array([0.5, 0.5]), -1.4)
    return {"X": X, "y": y, "x1": x1, "x2": x2, "z": z, "level": level}
