import numpy as np

import boundaries as bd


# NumPy in a browser reports no overflow, so these two watch for one.
def watched_exp(x, *more, exp=np.exp, **options):
    too_large = (np.asarray(x) > 709.78) & options.get("where", True)
    if too_large.any():
        raise OverflowError(
            f"exp({np.max(x):g}) is too large to store. NumPy would go on "
            "with infinity, but these checks stop at any overflow"
        )
    return exp(x, *more, **options)


def watched_where(condition, *choices, where=np.where):
    if any(np.isnan(choice).any() for choice in choices):
        raise FloatingPointError(
            "np.where computes both of its choices, and one overflowed"
        )
    return where(condition, *choices)


np.exp, np.where = watched_exp, watched_where  # undone after each run

CALL = "sigmoid(z)"
CASES = [
    ({"z": z}, bd.sigmoid(z), remark)
    for z, remark in [
        ([2], "This is 1 / (1 + exp(-2))."),
        ([-2], "This is exp(-2) / (exp(-2) + 1)."),
        ([0], "A score of exactly 0 is an even chance."),
        ([-0.001, 0.001], "These lie just either side of an even chance."),
        ([-1000], "This probability is too small to store, so it is 0."),
        ([1000], "This probability is so near 1 that it is stored as 1."),
        ([-40], "A tiny probability must keep its digits."),
        ([-720], "exp(-720) can be stored, though exp(720) cannot."),
        ([-1000, 2, 1000], "Each score needs the form that suits it."),
    ]
]


def inputs(random, size):
    return {"z": random.normal(0, 8, size).round(1)}


SAFE = "np.where(z >= 0, 1, small) / (1 + small)"
FIRST, SECOND = "1 / (1 + np.exp(-z))", "np.exp(z) / (np.exp(z) + 1)"
MISTAKES = [
    (SAFE, FIRST, "The first form overflows when z is very negative."),
    (SAFE, SECOND, "The second form overflows when z is large."),
    (
        SAFE,
        f"np.where(z >= 0, {FIRST}, {SECOND})",
        "It overflows at both ends. `np.where` computes both of its "
        "choices for every score before it picks, so each must be safe.",
    ),
    (
        SAFE,
        "np.where(z >= 0, 1 / (1 + small), 1 - 1 / (1 + small))",
        "Adding to or subtracting from 1 rounds a tiny probability to 0.",
    ),
    (
        SAFE,
        "1 / (1 + np.exp(-z.clip(-700, 700)))",
        "Clipping gives every score below -700 one probability. For "
        "negative scores, use exp(z) / (exp(z) + 1).",
    ),
    (
        SAFE,
        "1 / (1 + small)",
        "A negative score gets the probability of its opposite. Its "
        "numerator should be exp(z), not 1.",
    ),
]
