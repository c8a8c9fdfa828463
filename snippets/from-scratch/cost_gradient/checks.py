CALL = "gradient(X, y, w, b)"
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
    )
]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
    }


Z, DW, DB = "X @ w + b", "errors @ X / len(y)", "np.mean(errors)"
BOTH = "return dw, db"
MISTAKES = [
    (BOTH, "return 0 * w, 0", "Every slope is still 0."),
    (
        BOTH,
        "return db, dw",
        "Here the weights' slopes come first: `dw, db`.",
    ),
    (
        BOTH,
        "return dw * len(y), db * len(y)",
        "Those are sums. Divide both by the number of points.",
    ),
    (DW, "errors @ X", "Divide `dw` by the number of points too."),
    (DB, "np.sum(errors)", "Divide `db` by the number of points too."),
    (DB, "0", "The weights' slopes are right. `db` is the mean error."),
    (
        DB,
        "len(w) * np.mean(errors)",
        "`db` gets each error once for each feature. Move that line out "
        "of the loop over the features.",
    ),
    (
        DW,
        "np.mean(errors) + 0 * w",
        "A weight's slope needs each error times that weight's feature.",
    ),
    (
        DW,
        "np.mean(errors) * w",
        "Multiply each error by the feature `X[i, j]`, not by the weight.",
    ),
    (
        DW,
        "errors @ X.sum(axis=1) / len(y) + 0 * w",
        "Every weight gets the same slope. Add to `dw[j]`, not all of `dw`.",
    ),
    (
        DW,
        "errors * X / len(y)",
        "`*` multiplies and stops there. `@` also adds up over the points.",
    ),
    (DW, "X @ errors / len(y)", "The order matters: `errors @ X`."),
    (
        BOTH,
        "return errors[-1] * X[-1] / len(y), errors[-1] / len(y)",
        "Only the last point counts. Add to both totals inside the loop.",
    ),
    (
        BOTH,
        "return errors[0] * X[0] / len(y), errors[0] / len(y)",
        "Only the first point counts. Is the `return` inside the loop?",
    ),
    (
        DW,
        "errors[-1] * X[-1] / len(y)",
        "In `dw`, only the last point counts. Use `+=`, inside the loop.",
    ),
    (
        DB,
        "errors[-1] / len(y)",
        "In `db`, only the last point counts. Use `+=`, inside the loop.",
    ),
    (Z, "X @ w", "Add the bias to each score."),
    (
        Z,
        "X @ w + len(w) * b",
        "The bias is added once for each feature. Add it once for each "
        "point, outside the loop over the features.",
    ),
    (
        f"sigmoid({Z})",
        Z,
        "The error is `p - y`, and not `z - y`. Apply `sigmoid` first.",
    ),
    (
        f"sigmoid({Z}) - y",
        f"y - sigmoid({Z})",
        "Every sign is wrong. The error is `p - y`, in that order.",
    ),
    (
        f"- y\n    dw = {DW}",
        "- y[:, None]\n    dw = X.T @ errors / len(y)",
        "A column of labels met a flat `p`, so NumPy paired every label "
        "with every point. Keep both flat, with the shape `(n,)`.",
    ),
    (
        "errors @ X / len(y)",
        "np.mean(errors + y) - y @ X / len(y)",
        "Put brackets round `p - y` before you multiply by the feature.",
    ),
]
