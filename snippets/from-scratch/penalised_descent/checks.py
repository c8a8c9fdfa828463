CALL = "penalised_descend(X, y, l2, rate, steps)"
TINY = {"X": [[1, 2], [3, 1], [2, 4]], "y": [0, 1, 1], "l2": 3}
CASES = [
    (TINY | {"rate": 0.5, "steps": 2}, ..., "The tiny example, twice."),
]
SIZES = [3, 4, 5]


def inputs(random, size):
    return {
        "X": random.normal(size=(size, 1 + size % 3)).round(1),
        "y": random.permutation(size) % 2,
        "l2": size / 2,
        "rate": round(random.uniform(0.1, 0.9), 2),
        "steps": size,
    }


STEP = "w - rate * dw\n        b = b - rate * db"
MISTAKES = [
    (STEP, "w", "`w` and `b` never move. Change both, inside the loop."),
    ("- rate", "+ rate", "That walks uphill. Subtract the slopes."),
    ("rate * ", "", "Multiply each slope by the learning rate."),
    ("b - rate * db", "b", "The weights move, but the bias does not."),
    ("b - rate * db", "b - db", "The rate scales the bias's step too."),
    (", l2)\n", ", 0)\n", "The steps have no penalty in them yet."),
    (
        "penalised_cost(X, y, w, b, l2)",
        "penalised_cost(X, y, w, b, 0)",
        "`w` and `b` are right. The list should hold the penalised costs.",
    ),
    (
        "    costs = []",
        "    costs, l2 = [], 0",
        "There is no penalty yet. Write the loop out, as in `descend`.",
    ),
    (
        "    return w, b, costs",
        "        return w, b, costs",
        "It stops after one step. Move the `return` out of the loop.",
    ),
    (
        "        costs.append",
        "    costs.append",
        "Only the last cost is noted. Indent that line into the loop.",
    ),
    (
        "w - rate * dw",
        "-rate * dw",
        "That is only the step. Take it from the old `w`.",
    ),
]
