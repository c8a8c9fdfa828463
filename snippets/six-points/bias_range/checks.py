import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()
CALL = "bias_range(X, y, w)"
CASES = [
    (
        {"X": X, "y": y, "w": [1, 1]},
        (-3.5, -2),
        "At one end a cross scores exactly 0, and at the other a ring "
        "does.",
    )
]


def inputs(random, size):
    X, w = random.normal(size=(size + 3, 2)), random.uniform(0.5, 2, 2)
    X, w = X.round(2), w.round(2)
    return {"X": X, "y": X @ w > np.median(X @ w), "w": w}


ENDS = "-sums[y == 1].min(), -sums[y == 0].max()"
MISTAKES = [
    ("X @ w\n", "X.sum(axis=1)\n", "The weights are not always 1. Use w."),
    (ENDS, f"({ENDS})[::-1]", "Return the lower end first."),
    (
        ENDS,
        "sums[y == 0].max(), sums[y == 1].min()",
        "Those are the ends of the gap. The bias must cancel them, so "
        "it has "
        "the opposite sign.",
    ),
    (
        ENDS,
        "-sums.max(), -sums.min()",
        "Only the cross and the ring that are nearest the gap matter.",
    ),
]
