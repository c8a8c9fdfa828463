import boundaries as bd

X, y = bd.datasets.wisconsin()
CALL = "losses(X, y)"
CASES = [
    (
        {"X": X[::9], "y": y[::9]},
        ...,
        "Each loss is on the rows that were fitted, with no penalty.",
    )
]
SIZES = [1, 5, 20]


def inputs(random, size):
    X = random.normal(size=(30 + 2 * size, 2)).round(2)
    y = random.random(len(X)) < bd.sigmoid(X @ [1, -0.7])
    return {"X": X, "y": y}


SCORES = "decision_function(table)"
MISTAKES = [
    (SCORES, SCORES + " * 0", "Every score is still 0. Fit a model."),
    (
        SCORES,
        "predict_proba(table)[:, 1]",
        "`bd.log_loss` takes scores, not p.",
    ),
    (
        SCORES,
        "predict(table)",
        "`bd.log_loss` takes scores, not predictions.",
    ),
    ("fit(table, y)", "fit(table, y, l2=1)", "Use no penalty here."),
]
