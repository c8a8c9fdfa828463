CALL = "baseline(y)"
CASES = [
    ({"y": [0, 0, 0, 1]}, 0.75, "Here the best guess is class 0."),
    ({"y": [1, 1, 0, 1, 1]}, 0.8, "Here the best guess is class 1."),
    ({"y": [1, 0, 0]}, 2 / 3, "The share is not rounded."),
]


def inputs(random, size):
    return {"y": random.integers(0, 2, size)}


BEST = "max(share, 1 - share)"
MISTAKES = [
    ("np.mean(y)", "np.mean(y_train)", "Use the argument y, not y_train."),
    (BEST, BEST + " * len(y)", "That is a count. Return it as a share."),
    (BEST, "share", "That always guesses class 1, even when it is rare."),
    (BEST, "1 - share", "Class 0 is not always the commoner."),
    ("max(", "min(", "That guesses the rarer class."),
    (BEST, "int(share > 0.5)", "That is the guess. Return its accuracy."),
]
