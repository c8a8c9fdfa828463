CALL = "cost(X, y, w, b)"
CASES = [
    (
        {
            "X": [[1, 2], [3, 1], [2, 4]],
            "y": [0, 1, 1],
            "w": [1, -1],
            "b": 0.5,
        },
        ...,
        "This is the tiny example.",
    ),
    (
        {"X": [[40], [-1]], "y": [1, 0], "w": [1], "b": 0},
        ...,
        "The first point is so sure, and right, that its p rounds to 1.",
    ),
]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
    }


Z, MEAN = "X @ w + b", "np.mean(losses)"
MISTAKES = [
    (MEAN, "0", "It still returns 0. Either tab above is a way to start."),
    (
        MEAN,
        "np.sum(losses)",
        "That is the sum. Divide it by the number of points, `len(y)`.",
    ),
    (MEAN, "losses", "Those are the losses. Return their mean."),
    (
        MEAN,
        "np.sum(losses) / len(w)",
        "Divide by the number of points, and not of features.",
    ),
    (MEAN, "np.sum(losses) / 3", "There are not always 3 points."),
    (
        MEAN,
        "losses[-1] / len(y)",
        "Only the last point counts. Start the total at 0 before the "
        "loop, and add each loss to it inside the loop.",
    ),
    (
        MEAN,
        "losses[0] / len(y)",
        "Only the first point counts. Is the `return` inside the loop?",
    ),
    (
        MEAN,
        "sum(losses / float(len(y)) ** np.arange(len(y), 0, -1))",
        "The total is divided on every round. Divide once, after the loop.",
    ),
    (Z, "X @ w", "Add the bias to each score."),
    (
        Z,
        "X @ w + len(w) * b",
        "The bias is added once for each feature. Add it once for each "
        "point, outside the loop over the features.",
    ),
    (
        Z,
        "np.cumsum(X @ w) + b",
        "Each score is added to the one before. Start `z` afresh for each "
        "point.",
    ),
    (
        Z,
        "X[:, -1] * w[-1] + b",
        "Only the last feature counts. Add each product to the score.",
    ),
    (
        Z,
        "X * w + b",
        "`*` multiplies and stops there. `@` also adds up each row.",
    ),
    (
        f"return {MEAN}",
        "p = sigmoid(np.outer(X.sum(axis=1), w) + b)\n    "
        "given = np.where(y[:, None] == 1, p, 1 - p)\n    "
        "return np.mean(-np.log(given), axis=0)",
        "Feature `j` is multiplied by all of `w`. It needs only `w[j]`.",
    ),
    (
        f"sigmoid({Z})",
        Z,
        "The score is used as if it were `p`. Apply `sigmoid` first.",
    ),
    ("-np.log", "np.log", "A loss is minus the logarithm, so above 0."),
    ("np.log", "np.log10", "Use the natural logarithm, `np.log`."),
    ("p, 1 - p", "1 - p, p", "Class 1 was given `p`, and class 0 `1 - p`."),
    ("p, 1 - p", "p, p", "A point of class 0 was given `1 - p`."),
    (
        "y == 1",
        "y[:, None] == 1",
        "A column of labels met a flat `p`, so NumPy paired every label "
        "with every point. Keep both flat, with the shape `(n,)`.",
    ),
    (
        "-np.log(given)",
        "-y * np.log(p) - (1 - y) * np.log(1 - p)",
        "Your formula is right on paper. But where `p` rounds to 1, it "
        "works out 0 times the logarithm of 0. Take the logarithm only of "
        "the true label's probability, with an `if` or `np.where`.",
    ),
]
