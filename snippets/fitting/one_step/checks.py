import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()


def case(w, b, rate, remark):
    after = bd.gradient_descent(X, y, rate, 1, bd.LogisticModel(w, b))[-1]
    given = {"w": w, "b": b, "X": X, "y": y, "rate": rate}
    return given, (after.w, after.b), remark


CALL = "step(w, b, X, y, rate)"
CASES = [
    case(
        [1, -1],
        0.5,
        1,
        "A weight's slope is the mean of error times feature, and the "
        "bias's is the mean error.",
    ),
    case([0, 2], -1, 0.1, "The learning rate scales both steps."),
]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "w": random.normal(size=features).round(1),
        "b": round(random.normal(), 1),
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "rate": round(random.uniform(0.1, 2), 1),
    }


NEW_W = "w - rate * (error @ X) / len(y)"
MISTAKES = [
    (NEW_W, "w", "The bias moves, but the weights stay where they were."),
    (" / len(y)", "", "`error @ X` is a sum. Divide it to get the mean."),
    ("len(y)", "len(w)", "Divide by the number of points, not features."),
    ("len(y)", "6", "There are not always six points. Use `len(y)`."),
    ("w - rate", "w + rate", "The weights go uphill. Subtract the slope."),
    ("w - rate *", "w -", "Multiply the weights' slopes by the rate too."),
    (
        " / len(y)",
        ".mean()",
        "That averages over the features, so every weight moves alike. "
        "Divide by the number of points instead.",
    ),
    (
        f"{NEW_W}, b - rate * error",
        f"(w := {NEW_W}), b - rate * (bd.sigmoid(X @ w + b) - y)",
        "Move the bias by the errors from before the weights moved.",
    ),
]


def picture(answer):
    w, b = np.array([1.0, -1.0]), 0.5
    for _ in range(200):
        w, b = answer.step(np.array(w), b, X.copy(), y.copy(), 0.5)
    return bd.LogisticModel(w, b), X, y, 0.5
