import numpy as np

CALL = "curved_grid(w, b, degree, across, up)"
CASES = [
    (
        {"w": [0, 0, 1, 0, 2], "b": -1, "degree": 2}
        | {"across": [0, 1, 2], "up": [0, 3]},
        ...,
        "This model's score is x1² + 2 x2² - 1.",
    )
]
SIZES = [1, 3]


def inputs(random, size):
    across, up = random.normal(size=size + 2), random.normal(size=size + 1)
    w = random.normal(size=size * (size + 3) // 2).round(2)
    grid = {"across": across.round(3), "up": up.round(3)}
    return {"w": w, "b": 1.5, "degree": size} | grid


SCORES, Z = "powers(nodes, degree) @ w + b", "scores.reshape(x1.shape)"
MISTAKES = [
    (
        SCORES,
        "nodes @ w[:2] + b",
        "That uses only two of the weights. Put the nodes through `powers`.",
    ),
    (SCORES, "nodes @ w + b", "Put the nodes through `powers` first."),
    (SCORES, "powers(nodes, degree) @ w", "Add the bias."),
    ("nodes, degree", "nodes, 6", "Use `degree`, which is not always 6."),
    (
        "[x1.ravel(), x2.ravel()]",
        "[x2.ravel(), x1.ravel()]",
        "The picture is mirrored. `x1` is the first column of a node.",
    ),
    (Z, "scores", "Fold the scores back into a table, with `reshape`."),
    (Z, f"{Z}.T", "`z` needs a row for each value in `up`."),
    (
        Z,
        "scores.reshape(x1.T.shape)",
        "Fold the scores into the shape of `x1` itself.",
    ),
    (Z, f"{Z} >= 0", "Those are predictions. Return the scores."),
    (
        "scores.reshape(x1.shape)",
        "1 / (1 + np.exp(-scores.reshape(x1.shape)))",
        "Those are probabilities, which never reach 0. Return the scores.",
    ),
    (
        "[x1.ravel(), x2.ravel()]",
        "[x1, x2]",
        "Flatten `x1` and `x2` with `ravel` before you stack them.",
    ),
]


def picture(answer):
    X = answer.X
    low, high = X.min(axis=0), X.max(axis=0)
    across, up = np.linspace(low, high, 50).T
    x1, x2, z = answer.curved_grid(
        answer.w, answer.b, answer.degree, across, up
    )
    arrays = {"x1": x1, "x2": x2, "z": z}
    return {"X": X, "y": answer.y, "axes": answer.titles} | arrays
