CALL = "accuracy(z, y)"
CASES = [
    (
        {"z": [0.2, -1, 3, 2], "y": [1, 0, 1, 0]},
        0.75,
        "Three of these scores predict 1, and one of those is wrong.",
    ),
    ({"z": [0, 2], "y": [1, 1]}, 1, "A score of exactly 0 is class 1."),
    ({"z": [1, -1], "y": [0, 0]}, 0.5, "One of the two is predicted 1."),
    (
        {"z": [-1e-9, 1e-9, 1], "y": [0, 1, 0]},
        2 / 3,
        "A score a hair below 0 is class 0, and one a hair above is 1.",
    ),
]


def inputs(random, size):
    z = random.normal(size=size).round(1)
    return {"z": z, "y": random.integers(0, 2, size)}


MISTAKES = [
    ("predicted == y", "predicted", "Compare the predictions with y."),
    ("z >= 0", "0 * z", "Every point is still predicted 0."),
    ("z >= 0", "z >= 0.5", "0.5 is for p. Compare the score with 0."),
    ("z >= 0", "z > 0", "A score of exactly 0 is class 1."),
    ("np.mean", "np.sum", "That is the number right. Return their share."),
    ("np.mean", "100 * np.mean", "Return a share from 0 to 1."),
    ("== y", "!= y", "That is the share that is wrong."),
]
