import numpy as np

import boundaries as bd

X = np.array([[1, 0], [2, 1], [4, 2], [0, 1], [1, 3], [3, 3]])
y = np.array([0, 0, 0, 1, 1, 1])

CASES = [
    (
        f"bd.LogisticModel(w, b).predict([{point}])",
        [label],
        f"The point {tuple(point)} must be on the side of class {label}.",
    )
    for point, label in zip(X.tolist(), y.tolist(), strict=True)
]


def picture(answer):
    return bd.LogisticModel(answer.w, answer.b), X, y, 0.5
