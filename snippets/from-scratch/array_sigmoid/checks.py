import boundaries as bd

CALL = "sigmoid(z)"
CASES = [
    ({"z": 2.0}, bd.sigmoid(2), "One score gives one probability."),
    ({"z": [0, -3]}, bd.sigmoid([0, -3]), "An array gives an array."),
]


def inputs(random, size):
    return {"z": random.normal(0, 3, size).round(1)}


MISTAKES = [
    ("1 / (1 + np.exp(-z))", "z", "That is still the score."),
    ("(-z)", "(z)", "That is the probability of class 0. Check the sign."),
    (
        "(1 + np.exp(-z))",
        "1 + np.exp(-z)",
        "Put brackets round all of `1 + np.exp(-z)`.",
    ),
    ("1 + np", "1 - np", "Under the line is 1 plus the exponential."),
    (
        "np.exp(-z)",
        "2.718**-z",
        "Use `np.exp`, which has all of e's digits.",
    ),
]
