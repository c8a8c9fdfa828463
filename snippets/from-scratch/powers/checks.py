CALL = "powers(X, degree)"
CASES = [
    (
        {"X": [[2, 3], [1, 10]], "degree": 2},
        [[2, 3, 4, 6, 9], [1, 10, 1, 10, 100]],
        "The columns are x1, x2, x1², x1 times x2, and x2².",
    ),
]
SIZES = [1, 3, 6]


def inputs(random, size):
    return {"X": random.uniform(-1, 1, (3, 2)).round(2), "degree": size}


TERM = "x1 ** (total - k) * x2**k"
MISTAKES = [
    (
        "range(total + 1)",
        "range(1)",
        "Those are the powers of `x1` alone. Add a loop inside the loop.",
    ),
    (
        "range(total + 1)",
        "range(total)",
        "`range` stops one short. `k` must reach `total` itself.",
    ),
    (
        "range(1, degree + 1)",
        "range(degree + 1)",
        "Leave out the column of 1s. The bias does its job.",
    ),
    (
        "range(1, degree + 1)",
        "range(1, degree)",
        "`range` stops one short. `total` must reach `degree` itself.",
    ),
    (
        TERM,
        "x1**k * x2 ** (total - k)",
        "The columns are right, but `x1`'s highest power should come first.",
    ),
    (TERM, "x1**total * x2**k", "The two powers must add up to `total`."),
    (TERM, "x1 ** (total - k) + x2**k", "Multiply the two powers."),
    ("np.column_stack", "np.array", "Each product should be a column."),
    (
        "    return np",
        "        return np",
        "It stops after degree 1. Move the `return` out of the loops.",
    ),
    (
        "x1 ** (total - k)",
        "x1**total - k",
        "The power `total - k` needs brackets round it.",
    ),
    (
        "(total - k)",
        "(degree - k)",
        "The two powers add up to `total`, and not to `degree`.",
    ),
    (
        "range(total + 1)",
        "range(1, total + 1)",
        "`k` starts from 0, for the power of `x1` alone.",
    ),
]
