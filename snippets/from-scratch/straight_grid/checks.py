import numpy as np

CALL = "score_grid(w, b, across, up)"
CASES = [
    (
        {"w": [1, -1], "b": 0.5, "across": [1, 2, 3], "up": [10, 20]},
        ...,
        "The first node is (1, 10), so its score is 1 - 10 + 0.5.",
    )
]
SIZES = [2, 3]


def inputs(random, size):
    across, up = random.normal(size=size + 1), random.normal(size=size)
    w = random.normal(size=2).round(2)
    return {"w": w, "b": 1.5, "across": across.round(3), "up": up.round(3)}


Z = "w[0] * x1 + w[1] * x2 + b"
MISTAKES = [
    (Z, "w[0] * x1 + b", "The score still lacks its second feature."),
    (Z, "w[0] * x1 + w[1] * x2", "Add the bias."),
    (Z, "w[1] * x1 + w[0] * x2 + b", "The two weights are swapped."),
    (
        Z,
        f"1 / (1 + np.exp(-({Z})))",
        "Those are probabilities, which never reach 0. Return the scores.",
    ),
    (Z, f"{Z} >= 0", "Those are predictions. Return the scores."),
    (Z, f"({Z}).T", "`z` needs a row for each value in `up`."),
    ("(across, up)\n", "(up, across)\n", "`across` goes first."),
    ("w[1] * x2", "w[1] * x1", "The second weight belongs to `x2`."),
]


def picture(answer):
    X = answer.X
    low, high = X.min(axis=0), X.max(axis=0)
    across, up = np.linspace(low, high, 40).T
    x1, x2, z = answer.score_grid(answer.w, answer.b, across, up)
    arrays = {"x1": x1, "x2": x2, "z": z}
    return {"X": X, "y": answer.y, "axes": answer.titles} | arrays
