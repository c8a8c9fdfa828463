CALL = "score_grid(w, b, across, up)"
CASES = [
    (
        {"w": [1, 10], "b": 0.5, "across": [0, 1, 2], "up": [0, 1]},
        [[0.5, 1.5, 2.5], [10.5, 11.5, 12.5]],
        "Along a row x1 changes, and down a column x2 does.",
    )
]


def inputs(random, size):
    across, up = random.normal(size=size + 1), random.normal(size=size)
    w = random.normal(size=2).round(2)
    return {"w": w, "b": 1.5, "across": across.round(1), "up": up.round(1)}


MISTAKES = [
    (
        "return w[0] * x1 + w[1] * x2 + b",
        "return np.sign(w[0] * x1 + w[1] * x2 + b)",
        "Return the scores, not their signs.",
    ),
    (
        "(across, up)\n",
        '(across, up, indexing="ij")\n',
        "The rows and the columns are swapped.",
    ),
    (" + b\n", "\n", "Add the bias."),
    (
        "w[0] * x1 + w[1] * x2",
        "w[1] * x1 + w[0] * x2",
        "The two weights are swapped.",
    ),
]
