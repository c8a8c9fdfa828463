import numpy as np

import boundaries as bd

X, y = bd.datasets.rings()
POWERS = [[1, 0], [0, 1], [2, 0], [1, 1], [0, 2]]

CASES = [
    (
        "lift([[2, 3]])",
        [[2, 3, 4, 6, 9]],
        "The last three columns are x1**2, x1 * x2 and x2**2, in order.",
    ),
    (
        "lift([[-1, 5], [0, -2]])",
        [[-1, 5, 1, -5, 25], [0, -2, 0, 0, 4]],
        "Each point keeps its own row.",
    ),
]


def picture(answer):
    flat = bd.fit(answer.lift(X), y, l2=0.1)
    curved = bd.LogisticModel(flat.w, flat.b, POWERS)
    # With other columns, the curve would not be the reader's model.
    assert np.allclose(answer.lift(X) @ flat.w, curved.terms(X) @ flat.w)
    return curved, X, y, 0.5
