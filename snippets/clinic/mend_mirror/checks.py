import numpy as np

import boundaries as bd

CALL = "scores(x1, x2, w, b)"
CASES = [
    (
        {"x1": [[0, 1], [0, 1]], "x2": [[0, 0], [1, 1]]}
        | {"w": [1, 10], "b": 0.5},
        [[0.5, 1.5], [10.5, 11.5]],
        "Each score stands in the same place as its node.",
    )
]
SIZES = [2, 3]


def inputs(random, size):
    across, up = random.normal(size=size + 1), random.normal(size=size)
    x1, x2 = np.meshgrid(across.round(1), up.round(1))
    return {"x1": x1, "x2": x2, "w": random.normal(size=2).round(2), "b": 1}


MISTAKES = [
    (
        "x1.shape)",
        "x1.shape).T",
        "`.T` swaps the table's rows and columns.",
    ),
    (
        "x1.ravel(), x2.ravel()",
        "x2.ravel(), x1.ravel()",
        "Each weight meets the other's feature. `x1` is the first column.",
    ),
    (".reshape(x1.shape)", "", "Fold the scores back, with `reshape`."),
    (
        "x1.shape)",
        "x1.T.shape)",
        "Fold them into the shape of `x1` itself.",
    ),
    (" + b", "", "The score needs its bias."),
]


def picture(answer):
    X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
    model = bd.fit(X, y)
    x1, x2 = np.meshgrid(np.linspace(30, 60, 30), np.linspace(14, 23, 30))
    z = answer.scores(x1, x2, np.array(model.w), model.b)
    axes = ["bill length (mm)", "bill depth (mm)"]
    return {"X": X, "y": y, "x1": x1, "x2": x2, "z": z, "axes": axes}
