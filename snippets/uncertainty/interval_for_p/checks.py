import numpy as np

import boundaries as bd

CALL = "interval(z, se)"
CASES = [
    (
        {"z": [0], "se": [1]},
        tuple(bd.sigmoid([[-1.96], [1.96]])),
        "The score's own interval runs from -1.96 to 1.96.",
    ),
    (
        {"z": [8, -2], "se": [4, 0]},
        ...,
        "Both ends must be probabilities.",
    ),
]


def inputs(random, size):
    z = random.normal(0, 2, size).round(1)
    return {"z": z, "se": np.round(random.uniform(0.1, 2, size), 1)}


ENDS = "bd.sigmoid(z - 1.96 * se), bd.sigmoid(z + 1.96 * se)"
ON_P = (
    "se is the standard error of the score, not of p. Find the ends "
    "for the score, and then apply the sigmoid to each."
)
MISTAKES = [
    (ENDS, "bd.sigmoid(z) - se, bd.sigmoid(z) + se", ON_P),
    (ENDS, "bd.sigmoid(z) - 1.96 * se, bd.sigmoid(z) + 1.96 * se", ON_P),
    (ENDS, "z - 1.96 * se, z + 1.96 * se", "Now turn both ends into p."),
    (ENDS, f"({ENDS})[::-1]", "Return the low end first."),
    ("1.96", "1", "One standard error covers only about 68%. Use 1.96."),
    ("1.96", "2", "That is close. Use 1.96, as the task says."),
]
