CALL = "descend(X, y, rate, steps)"
TINY = {"X": [[1, 2], [3, 1], [2, 4]], "y": [0, 1, 1]}
CASES = [
    (TINY | {"rate": 0.5, "steps": 2}, ..., "The tiny example, twice."),
]
SIZES = [3, 4, 5]


def inputs(random, size):
    return {
        "X": random.normal(size=(size, 1 + size % 3)).round(1),
        "y": random.permutation(size) % 2,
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
    (
        "gradient(X, y, w, b)",
        "gradient(X, y, 0 * w, 0)",
        "Every step uses the first slopes. Call `gradient` inside the loop.",
    ),
    (
        "b - rate * db",
        "b - rate * gradient(X, y, w, b)[1]",
        "Find `dw` and `db` together, before either `w` or `b` moves.",
    ),
    (
        "append(cost(X, y, w, b))",
        "append(cost(X, y, w + rate * dw, b + rate * db))",
        "`w` and `b` are right. Note each cost after its step, not before.",
    ),
    (
        "dw, db =",
        "db, dw =",
        "`gradient` gives the weights' slopes first: `dw, db`.",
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
