CALL = "standardise(X)"
UNCHANGED = ["X"]
CASES = [
    (
        {"X": [[40, 17], [50, 19]]},
        ([[-1, -1], [1, 1]], [45, 18], [5, 1]),
        "The lengths are 5 from their mean, and the depths 1 from theirs.",
    ),
]
SIZES = [4, 5, 8]


def inputs(random, size):
    return {"X": random.normal(50, 9, (size, 1 + size % 3)).round(2)}


MISTAKES = [
    ("axis=0", "", "That mixes the columns. Treat each alone: `axis=0`."),
    (
        "axis=0)\n    s = X.std(axis=0)\n    U = (X - m) / s",
        ")\n    s = X.std()\n    U = 0 * X",
        "Each column needs a mean and a spread of its own: `axis=0`.",
    ),
    ("axis=0", "axis=1", "`axis=1` averages each row. Use `axis=0`."),
    ("(X - m) / s", "0 * X", "`m` and `s` are right. Now use them on `X`."),
    ("(X - m) / s", "X - m / s", "Subtract first: that needs brackets."),
    ("(X - m) / s", "X - m", "Divide by `s` too."),
    ("X.std", "X.var", "That is the variance. Take its square root."),
    (
        "std(axis=0)",
        "std(axis=0, ddof=1)",
        "Use NumPy's `std` as it comes.",
    ),
    ("(X - m) / s", "X / s", "Subtract `m` first."),
    (
        "(X - m) / s",
        "X",
        "`U` is still `X`. Subtract `m`, and divide by `s`.",
    ),
]
