CALL = "rates(p, y, t)"
CASES = [
    (
        {
            "p": [0.9, 0.2, 0.1, 0.3, 0.4, 0.1, 0.1, 0],
            "y": [1, 1, 1, 0, 0, 0, 0, 0],
            "t": 0.2,
        },
        (2 / 3, 3 / 5),
        "Two of the three ill are found, and one of them is a tie.",
    ),
]
SIZES = [6, 9, 20, 31]


def inputs(random, size):
    p, y = random.random(size).round(2), random.permutation(size) % 2
    return {"p": p, "y": y, "t": round(random.uniform(0.1, 0.7), 2)}


MISTAKES = [
    (
        "~alarm[",
        "alarm[",
        "That is the false positive rate. Take it from 1.",
    ),
    ("alarm[y == 1]", "y[alarm]", "The first is the precision."),
    (
        "np.mean",
        "100 * np.mean",
        "Return shares from 0 to 1, not percentages.",
    ),
    ("np.mean", "np.sum", "Those are counts. Return shares."),
    (">= t", "> t", "A tie goes to class 1."),
    (">= t", ">= 0.5", "Use the threshold `t`."),
]
