CALL = "penalised_gradient(X, y, w, b, l2)"
TINY = {
    "X": [[1, 2], [3, 1], [2, 4]],
    "y": [0, 1, 1],
    "w": [1, -1],
    "b": 0.5,
}
UNCHANGED = ["w"]
CASES = [(TINY | {"l2": 6}, ..., "Each slope gains 6/3 times its weight.")]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
        "l2": size / 2,
    }


PULL = "l2 / len(y) * w"
MISTAKES = [
    (f" + {PULL}", "", "There is no penalty yet."),
    (
        PULL,
        "l2 * w",
        "That is the penalty's slope in the sum. `dw` is of the mean, so "
        "divide by the number of points.",
    ),
    (PULL, f"{PULL} / 2", "The half cancels with the 2 from the square."),
    (PULL, f"2 * {PULL}", "The 2 from the square cancels with the half."),
    (PULL, f"{PULL} ** 2", "The slope has the weight, and not its square."),
    (f"+ {PULL}", f"- {PULL}", "Add it. `descend` does the subtracting."),
    (
        PULL,
        "l2 / len(y) * np.sum(w)",
        "Each slope gains only its own weight, `w[j]`, and not all of them.",
    ),
    ("len(y)", "len(w)", "Divide by the number of points, not of weights."),
    (
        f"{PULL}, db",
        f"{PULL}, db + l2 / len(y) * b",
        "Leave `db` as it was, as the bias has no penalty.",
    ),
    (
        PULL,
        f"{PULL} * ([0] + [1] * (len(w) - 1))",
        "Here `w[0]` is a weight like the rest. The bias is kept in `b`.",
    ),
    ("dw + l2", "l2", "That is the penalty's part alone. Add it to `dw`."),
    ("len(y) * w", "len(y)", "Multiply by each weight."),
    (
        "l2 / len(y) * w",
        "l2 / len(y) * w * ([1] + [0] * (len(w) - 1))",
        "Only the first slope has changed. Is the `return` inside the loop?",
    ),
]
