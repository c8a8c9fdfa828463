CASES = [
    (
        "cut([0, 1, 2, 3], [0, 0, 1, 1])",
        1.5,
        "Solve w * x + b = 0.5 for x.",
    ),
    ("cut([2, 8], [1, 0])", 5.0, "A falling line has a cut too."),
    (
        "cut([0, 1, 2, 3, 4, 5, 20], [0, 0, 0, 1, 1, 1, 1])",
        10 / 3,
        "Use the line: with an outlier, its cut is not halfway.",
    ),
]
