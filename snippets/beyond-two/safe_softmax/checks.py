import boundaries as bd

CASES = [
    ("softmax([1, 1, 1, 1])", [0.25] * 4, "Equal scores share equally."),
    (
        "softmax([-1, 2])",
        bd.sigmoid([-3, 3]),
        "Raise e to each score before you divide.",
    ),
    (
        "softmax([1000, 1001])",
        bd.sigmoid([-1, 1]),
        "Only differences count, so shift the scores before calling exp.",
    ),
    (
        "softmax([-1000, -1000, 1000])",
        [0, 0, 1],
        "Subtract the largest score, so that no exponent is positive.",
    ),
]
