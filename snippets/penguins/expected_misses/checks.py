import boundaries as bd

X, y = bd.datasets.wisconsin()


def halves(X, y):
    train = {"X_train": X[12:], "y_train": y[12:]}
    return train | {"X_test": X[:12], "y_test": y[:12]}


# In floating point, (1 - 0.9) * 10 is a little less than 1.
ONE_WRONG = bd.fit(X[::9][12:], y[::9][12:]).predict(X[19:29])
ONE_WRONG[0] = 1 - ONE_WRONG[0]

CALL = "misses(X_train, y_train, X_test, y_test)"
CASES = [
    (
        halves(X[::9], y[::9]),
        ...,
        "The expected number need not be a whole number.",
    ),
    (
        halves(X[::9], y[::9]) | {"X_test": X[19:29], "y_test": ONE_WRONG},
        ...,
        "One of these ten is predicted wrongly.",
    ),
]
SIZES = [1, 5, 9, 20]


def inputs(random, size):
    X = random.normal(size=(30 + 2 * size, 2)).round(2)
    y = random.random(len(X)) < bd.sigmoid(X @ [1, -0.7])
    return halves(X, y)


MISTAKES = [
    *(
        (
            "return expected",
            f"return {whole}(expected)",
            "Leave the expected number unrounded.",
        )
        for whole in ("int", "round")
    ),
    (
        " * len(y_test)",
        "",
        "That is a share. Turn it into a number of birds.",
    ),
    ("* len(y_test)", "* len(y_train)", "Multiply by the test set's size."),
    ("(1 - model", "(model", "That expects the birds that it gets right."),
    ("!= y_test", "== y_test", "That counts the birds that it gets right."),
]
