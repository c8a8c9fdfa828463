CALL = "scores(X, w, b)"
CASES = [
    (
        {"X": [[2, 2], [1, 0]], "w": [1, 3], "b": -3},
        [5, -2],
        "The first score is 2 * 1 + 2 * 3 - 3.",
    )
]


def inputs(random, size):
    X, w = random.normal(size=(size, 2)), random.uniform(0.5, 2, 2)
    return {"X": X.round(1), "w": w.round(2), "b": 0.2345 - size / 20}


MISTAKES = [
    (
        "X @ w + b",
        "X[:, 0] + b",
        "The weights and the second feature are not used yet.",
    ),
    ("X @ w + b", "X @ w", "Add the bias."),
    ("X @ w + b", "X @ w - b", "The bias is added, whatever its sign."),
    ("X @ w + b", "X * w + b", "Add up the products in each row."),
    ("X @ w + b", "X.sum(axis=1) + b", "The weights are not always 1."),
]
