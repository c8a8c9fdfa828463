import boundaries as bd

X, y = bd.datasets.wisconsin()
CALL = "validated(X, y, degree)"
CASES = [
    (
        {"X": X[::9], "y": y[::9], "degree": 2},
        ...,
        "The mean is over the seeds 0 to 9.",
    ),
    ({"X": X[7::9], "y": y[7::9], "degree": 3}, ..., ""),
]
SIZES = [9]


def inputs(random, size):
    X = random.normal(size=(30 + 2 * size, 2)).round(2)
    y = random.random(len(X)) < bd.sigmoid(X @ [1, -0.7])
    return {"X": 3 * X + 5, "y": y, "degree": 1}


HELD = "(B - m) / s, y_B"
MISTAKES = [
    (HELD, "(A - m) / s, y_A", "That is still the training accuracy."),
    (HELD, "B, y_B", "The model expects standardised features."),
    (
        HELD,
        "(B - B.mean(axis=0)) / B.std(axis=0), y_B",
        "Use the mean and the spread of A. The model was fitted in its "
        "units.",
    ),
]
