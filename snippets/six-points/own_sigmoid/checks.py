import boundaries as bd

CALL = "sigmoid(z)"
CASES = [({"z": [0, 2]}, bd.sigmoid([0, 2]), "Each is 1 / (1 + exp(-z)).")]


def inputs(random, size):
    return {"z": random.normal(0, 3, size).round(1)}


MISTAKES = [
    ("(-z)", "(z)", "That is the probability of class 0. Check the sign."),
    (
        "(1 + np.exp(-z))",
        "1 + np.exp(-z)",
        "Put brackets round 1 + exp(-z).",
    ),
    ("1 + np", "1 - np", "The denominator is 1 plus exp(-z)."),
]
