import numpy as np

import boundaries as bd

CALL = "line(x1, w, b)"
CASES = [
    (
        {"x1": [0, 3], "w": [1, 2], "b": -3},
        [1.5, 0],
        "Each point of the line must score 0.",
    )
]


def inputs(random, size):
    x1, w = random.normal(size=size), random.uniform(0.5, 3, 2)
    return {"x1": x1.round(1), "w": w.round(1), "b": size / 4}


MISTAKES = [
    (
        "- b",
        "+ b",
        "The slope is right, but the bias has lost its minus sign.",
    ),
    ("-w[0]", "w[0]", "The slope has lost its minus sign."),
    (
        "-w[0] / w[1] * x1 - b",
        "w[0] / w[1] * x1 + b",
        "Both terms change sign as they cross the equals sign.",
    ),
    ("b / w[1]", "b", "The bias is divided by `w[1]` too."),
    ("w[0] / w[1]", "w[1] / w[0]", "Divide by the weight of `x2`."),
    (" - b / w[1]", "", "The line needs its bias."),
    ("b / w[1]", "b / w[0]", "Divide both terms by `w[1]`."),
]


def picture(answer):
    X, y = bd.datasets.six_points()
    x1 = np.array([0.0, 4.0])
    x2 = answer.line(x1.copy(), np.array([1.0, 1.0]), -3)
    return {"X": X, "y": y, "x1": x1, "x2": x2}
