import numpy as np

import boundaries as bd

CALL = "scores(x1, x2, v, c, m, s)"
CASES = [
    (
        {"x1": [[40, 50]], "x2": [[70, 100]], "v": [2, 1], "c": -1}
        | {"m": [40, 70], "s": [10, 30]},
        [[-1, 2]],
        "The first node is at the mean, so its score is the bias.",
    )
]
SIZES = [2, 3]


def inputs(random, size):
    x1, x2 = random.normal(50, 9, (2, 2, size)).round()
    v, m, s = random.uniform([[-2], [30], [5]], [[2], [70], [20]], (3, 2))
    fit = {"v": v.round(1), "c": 0.5, "m": m.round(), "s": s.round()}
    return {"x1": x1, "x2": x2} | fit


Z = "v[0] * u1 + v[1] * u2 + c"
MISTAKES = [
    (
        Z,
        "v[0] * x1 + v[1] * x2 + c",
        "These weights expect standardised features, and get raw ones.",
    ),
    (
        Z,
        "v[0] * x1 / s[0] + v[1] * x2 / s[1] + c",
        "The means are missing. Subtract them from the nodes, or change the bias.",
    ),
    (
        Z,
        "v[0] * u1 * s[0] + v[1] * u2 * s[1] + c",
        "Divide each feature by its standard deviation too.",
    ),
    (
        Z,
        "v[0] * (x1 - m[0] / s[0]) + v[1] * (x2 - m[1] / s[1]) + c",
        "Subtract first: that needs brackets.",
    ),
    (
        Z,
        "v[0] * (x1 - x1.mean()) / x1.std() "
        "+ v[1] * (x2 - x2.mean()) / x2.std() + c",
        "Use the training set's `m` and `s`, and not the grid's own.",
    ),
    (" + c", "", "The score needs its bias, `c`."),
    (
        "(x1 - m[0]) / s[0]\n    u2 = (x2 - m[1]) / s[1]",
        "x1 * s[0] + m[0]\n    u2 = x2 * s[1] + m[1]",
        "That goes the other way, from standardised to raw.",
    ),
    (
        "v[0] * u1 + v[1] * u2",
        "v[0] * x1 - m[0] / s[0] + v[1] * x2 - m[1] / s[1]",
        "Each `(x - m) / s` needs its brackets.",
    ),
    (
        "m[0]) / s[0]",
        "m) / s",
        "`m` and `s` are for both features. `x1` needs `m[0]` and `s[0]`.",
    ),
]


def picture(answer):
    X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
    m, s = X.mean(axis=0), X.std(axis=0)
    model = bd.fit((X - m) / s, y)
    x1, x2 = np.meshgrid(np.linspace(30, 60, 30), np.linspace(14, 23, 30))
    z = answer.scores(x1, x2, np.array(model.w), model.b, m, s)
    axes = ["bill length (mm)", "bill depth (mm)"]
    return {"X": X, "y": y, "x1": x1, "x2": x2, "z": z, "axes": axes}
