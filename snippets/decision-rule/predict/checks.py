CALL = "predict(x, w, b)"
CASES = [
    ({"x": x, "w": w, "b": b}, expected, remark)
    for x, w, b, expected, remark in [
        ([1, 4], 2, -5, [0, 1], "A positive score is 1, a negative one 0."),
        ([2.6], 2, -5, [1], "The score is 0.2, which is above 0."),
        ([2.4], 2, -5, [0], "The score is -0.2, which is below 0."),
        ([2.5], 2, -5, [1], "The score is 0, and a tie goes to class 1."),
        ([1, 4], -2, 5, [1, 0], "A negative weight swaps the sides."),
        ([-1e-17], 1, 0, [0], "A score a hair below 0 is still negative."),
    ]
]


def inputs(random, size):
    w, b = random.integers(1, 9, 2) * random.choice([-0.5, 0.5], 2)
    return {"x": random.integers(-8, 9, size) / 2, "w": w, "b": b}


MISTAKES = [
    (
        "z >= 0",
        "z > 0.5",
        "0.5 is the threshold for the probability, not for the score. "
        "And look at what happens to a tie.",
    ),
    ("z >= 0", "z >= 0.5", "Compare the score with 0, not with 0.5."),
    ("z >= 0", "z > 0", "A tie goes to class 1, so use `>=`."),
    ("z >= 0", "z < 0", "The classes are the wrong way round."),
    (
        "z >= 0",
        "z >= -1e-16",
        "A score a hair below 0 is called 1. Compare the score itself "
        "with 0: its probability rounds to 0.5, and a tolerance hides it.",
    ),
    (
        "z >= 0",
        "x >= -b / w",
        "Class 1 is to the right of the cut only when w is positive.",
    ),
]
