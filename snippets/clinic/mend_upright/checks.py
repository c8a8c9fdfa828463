import numpy as np

import boundaries as bd

CALL = "boundary(w, b, across, up)"
CASES = [
    (
        {"w": [2, 0], "b": -3, "across": [0, 1, 2], "up": [0, 5]},
        ...,
        "The second weight is 0, so the boundary is upright.",
    )
]
SIZES = [2, 3]


def inputs(random, size):
    across, up = random.normal(size=size + 1), random.normal(size=size)
    w = random.normal(size=2).round(2)
    return {"w": w, "b": 1.5, "across": across.round(3), "up": up.round(3)}


Z = "w[0] * x1 + w[1] * x2 + b"
MISTAKES = [
    (
        f"x1, x2, {Z}",
        "across, -(w[0] * across + b) / w[1]",
        "Solving for `x2` divides by 0. Return a grid and its scores.",
    ),
    (Z, "w[0] * x1 + b", "It must work when `w[1]` is not 0, too."),
    (Z, "w[0] * x1 + w[1] * x2", "Add the bias."),
    (Z, f"{Z} >= 0", "Those are predictions. Return the scores."),
    ("(across, up)\n", "(up, across)\n", "`across` goes first."),
    (
        "w[0] * x1 + w[1] * x2 + b",
        "w[1] * x1 + w[0] * x2 + b",
        "The two weights are swapped.",
    ),
    (
        "w[0] * x1 + w[1] * x2 + b",
        "-(w[0] * x1 + b) / w[1]",
        "That solves for `x2` again. The score divides by nothing.",
    ),
]


def picture(answer):
    X, _ = bd.datasets.six_points()
    grid = np.linspace(0, 4, 20), np.linspace(0, 3, 20)
    arrays = answer.boundary(np.array([2.0, 0.0]), -3.5, *grid)
    named = dict(zip(["x1", "x2", "z"], arrays, strict=False))
    return {"X": X, "y": X[:, 0] > 1.75} | named
