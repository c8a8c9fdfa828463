import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()


def expected(w, b, rate):
    start = bd.LogisticModel(w, b)
    after = bd.gradient_descent(X, y, rate, 1, start)[-1]
    return after.w, after.b


CASES = [
    (
        "step(np.array([1.0, -1.0]), 0.5, X, y, 1)",
        expected([1, -1], 0.5, 1),
        "X and y are the six points. Each slope is the mean of error "
        "times feature. Subtract the rate times it from the weight.",
    ),
    (
        "step(np.array([0.0, 2.0]), -1, X, y, 0.1)",
        expected([0, 2], -1, 0.1),
        "Multiply both slopes by the learning rate.",
    ),
]


def picture(answer):
    w, b = np.array([1.0, -1.0]), 0.5
    for _ in range(200):
        w, b = answer.step(w, b, X, y, 0.5)
    return bd.LogisticModel(w, b), X, y, 0.5
