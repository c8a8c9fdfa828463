import numpy as np

import boundaries as bd

X, y = bd.datasets.wisconsin()
model = bd.fit(X, y)
thresholds = np.arange(1, 20) / 20
counts = [bd.confusion_matrix(y, model.predict(X, t)) for t in thresholds]


def best(fp, fn):
    return thresholds[np.argmin([fp * c.fp + fn * c.fn for c in counts])]


CASES = [
    (
        "cheapest(1, 9)",
        best(1, 9),
        "Multiply counts.fn by the cost of a miss.",
    ),
    (
        "cheapest(5, 1)",
        best(5, 1),
        "Multiply counts.fp by the cost of an alarm.",
    ),
    ("cheapest(1, 3)", best(1, 3), "Count the real mistakes at each one."),
]


def picture(answer):
    return model, X, y, answer.cheapest(1, 9)
