CALL = "penalised_cost(X, y, w, b, l2)"
TINY = {
    "X": [[1, 2], [3, 1], [2, 4]],
    "y": [0, 1, 1],
    "w": [1, -1],
    "b": 0.5,
}
UNCHANGED = ["w"]
CASES = [(TINY | {"l2": 6}, ..., "The penalty adds 6/2 times 2, over 3.")]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
        "l2": size / 2,
    }


SQUARES = "np.sum(w**2)"
MISTAKES = [
    (" + penalty / len(y)", "", "There is no penalty yet."),
    (
        " / len(y)",
        "",
        "`cost` is a mean, so divide the penalty by the number of points.",
    ),
    ("len(y)", "len(w)", "Divide by the number of points, not of weights."),
    (
        "/ len(y)",
        "* len(y)",
        "`l2 / 2 * n` multiplies by n. Use `(2 * n)`.",
    ),
    ("l2 / 2", "l2", "The penalty has a half in it."),
    (
        SQUARES,
        "(np.sum(w**2) + b**2)",
        "Leave the bias out of the penalty.",
    ),
    (SQUARES, "np.sum(w) ** 2", "Square each weight first, and then add."),
    (SQUARES, "np.sum(w)", "Square each weight."),
    (SQUARES, "w**2", "Add up the squares."),
    (SQUARES, "w[-1] ** 2", "Only the last weight counts. Add them all."),
    (
        SQUARES,
        "np.sum(w[1:] ** 2)",
        "Here `w[0]` is a weight like the rest. The bias is kept in `b`.",
    ),
    (
        "cost(X, y, w, b) + penalty",
        "penalty",
        "That is the penalty alone. Add your `cost`.",
    ),
    (
        "cost(X, y, w, b) + penalty / len(y)",
        "(cost(X, y, w, b) + penalty) / len(y)",
        "`cost` is a mean already. Divide only the penalty.",
    ),
]
