import numpy as np

import boundaries as bd

CALL = "lift(X)"
CASES = [
    (
        {"X": [[2, 3]]},
        [[2, 3, 4, 6, 9]],
        "The columns are x1, x2, x1**2, x1 * x2 and x2**2.",
    ),
    (
        {"X": [[-1, 5], [0, -2]]},
        [[-1, 5, 1, -5, 25], [0, -2, 0, 0, 4]],
        "Each point keeps its own row.",
    ),
]


def inputs(random, size):
    return {"X": random.normal(0, 2, (size, 2)).round(2)}


NEW = "x1**2, x1 * x2, x2**2"
MISTAKES = [
    (NEW, "0 * x1, 0 * x1, 0 * x1", "The three new columns are all 0."),
    (NEW, "x1**2, 0 * x1, x2**2", "The product's column is still 0."),
    (NEW, "x1**2, x2**2, x1 * x2", "Put the product before `x2**2`."),
    (NEW, "x1 * 2, x1 * x2, x2 * 2", "`x1 * 2` doubles. `x1**2` squares."),
    (NEW, "x1**2, 2 * x1 * x2, x2**2", "Do not double the product."),
    (
        "column_stack",
        "array",
        "The features are rows. `np.column_stack` makes them columns.",
    ),
]


def picture(answer):
    X, y = bd.datasets.rings()
    flat = bd.fit(answer.lift(X), y, l2=0.1)
    powers = [[1, 0], [0, 1], [2, 0], [1, 1], [0, 2]]
    curved = bd.LogisticModel(flat.w, flat.b, powers)
    # With other columns, the curve would not be the reader's model.
    assert np.allclose(answer.lift(X) @ flat.w, curved.terms(X) @ flat.w)
    return curved, X, y, 0.5
