import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()
given = {"w": [1, 2], "b": -4, "X": X, "y": y}
summed = np.logaddexp(0, (1 - 2 * y) * (X @ [1, 2] - 4)).sum()

CALL = "total(w, b, X, y, l2)"
CASES = [
    (
        given | {"l2": 0},
        summed,
        "With l2 = 0, the total is the sum of the points' losses.",
    ),
    (
        given | {"l2": 3},
        summed + 7.5,
        "The penalty is l2 / 2 times the sum of the squared weights.",
    ),
]


def inputs(random, size):
    features = 1 + size % 4
    return {
        "w": random.normal(size=features).round(1),
        "b": round(random.normal(), 1),
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "l2": round(random.uniform(0.1, 5), 1),
    }


PENALTY, SQUARES = " + l2 / 2 * np.dot(w, w)", "np.dot(w, w)"
MISTAKES = [
    (
        "len(y) * bd.log_loss(z, y)" + PENALTY,
        "bd.log_loss(z, y)",
        "That is the mean loss. Turn it into a sum, and add the penalty.",
    ),
    (PENALTY, "", "The summed loss is right. Now add the penalty."),
    (
        "len(y) * ",
        "",
        "`bd.log_loss` is a mean. The total needs a sum. Multiply it "
        "by the number of points.",
    ),
    (
        SQUARES,
        "(w[0] ** 2 + w[1] ** 2)",
        "There can be any number of weights, not only two.",
    ),
    ("len(y)", "6", "There are not always six points. Use `len(y)`."),
    ("len(y)", "X.size", "Multiply by the number of rows, not of entries."),
    ("(z, y)", "(bd.sigmoid(z), y)", "`bd.log_loss` takes scores, not p."),
    ("l2 / 2", "l2", "The penalty needs a factor of one half."),
    ("l2 / 2", "len(y) * l2 / 2", "Do not multiply the penalty by n."),
    (SQUARES, "(w @ w + b**2)", "Leave the bias out of the penalty."),
    (SQUARES, "w.sum() ** 2", "Square each weight first, and then add."),
    (SQUARES, "w**2", "Add up the squared weights."),
    (SQUARES, "(w @ w) ** 0.5", "Use the length of w squared."),
    (
        SQUARES,
        "2 * np.mean(w**2)",
        "Take half the sum of the squared weights. Their mean equals that "
        "only when there are two.",
    ),
]
