import boundaries as bd

CALL = "softmax(z)"
CASES = [
    ({"z": z}, expected, remark)
    for z, expected, remark in [
        (
            [-1, 2],
            bd.sigmoid([-3, 3]),
            "Each is e to its score, divided by the total of those.",
        ),
        ([1, 1, 1, 1], [0.25] * 4, "Equal scores share equally."),
        (
            [1000, 1001],
            bd.sigmoid([-1, 1]),
            "Only the gaps between scores count.",
        ),
        (
            [-1000, -1001],
            bd.sigmoid([1, -1]),
            "Here every power is too small to store.",
        ),
        ([3, -1000], [1, 0], "A score far below the rest gets nothing."),
        (
            [-2000, -2000, 2000],
            [0, 0, 1],
            "exp(2000) is too large to store.",
        ),
    ]
]


def inputs(random, size):
    centre = random.uniform(-1900, 1900)
    return {"z": random.normal(centre, 3, size).round(1)}


SHIFTED = "z - z.max()"
MISTAKES = [
    (
        f"np.exp({SHIFTED})",
        "z",
        "Raise e to each score before you divide by the total.",
    ),
    (SHIFTED, "z", "Large scores overflow. Shift them before `exp`."),
    (
        SHIFTED,
        "z - z.mean()",
        "After that shift, a score far above the rest still overflows. "
        "Subtract the largest.",
    ),
    (
        SHIFTED,
        "z - np.abs(z).max()",
        "Subtract the largest score, not the largest absolute value, which "
        "makes negative scores more negative still.",
    ),
    (
        SHIFTED,
        "z - max(0, *z)",
        "When every score is negative, the largest is too. Subtract it.",
    ),
    (
        SHIFTED,
        "z.clip(-700, 700)",
        "Clipping changes the gaps between scores. Shift them instead.",
    ),
    (
        "powers.sum()",
        "np.exp(z).sum()",
        "Shift the scores in the denominator too.",
    ),
]
