CALL = "cost_of(p, y, miss)"
CASES = [
    (
        {"p": [0.1, 0.3, 0.3, 0.1, 0.9], "y": [1, 0, 1, 0, 0], "miss": 4},
        6,
        "There is one miss, and there are two false alarms.",
    ),
    (
        {"p": [0.25, 0.25, 0.249], "y": [1, 0, 1], "miss": 3},
        4,
        "Two of these are exactly at the threshold.",
    ),
    ({"p": [0.3], "y": [1], "miss": 3}, 0, ""),
    ({"p": [0.1, 0.9], "y": [1, 0], "miss": 1.625}, 2.625, ""),
]


def inputs(random, size):
    p, y = (
        random.uniform(0, 0.7, size).round(3),
        random.integers(0, 2, size),
    )
    return {"p": p, "y": y, "miss": float(random.integers(2, 8))}


T = "1 / (1 + miss)"
MISTAKES = [
    (T, "0.5", "The costs should choose the threshold too."),
    (T, "miss / (1 + miss)", "A costly miss needs a low threshold."),
    (
        T,
        "1 / miss",
        "That is the odds at the threshold, not its probability.",
    ),
    (
        "miss * np.sum(~alarm & (y == 1)) + ",
        "np.sum(~alarm & (y == 1)) + miss * ",
        "The costs are swapped. A miss is an ill patient with no alarm.",
    ),
    (">=", ">", "A tie goes to class 1."),
    (
        "miss * np.sum(~alarm",
        "np.sum(~alarm",
        "Each miss costs `miss`, and not 1.",
    ),
]
