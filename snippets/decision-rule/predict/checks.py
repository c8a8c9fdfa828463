CASES = [
    ("predict([1, 4], 2, -5)", [0, 1], "A positive score is class 1."),
    ("predict([2.6], 2, -5)", [1], "The score is 0.2. Compare it with 0."),
    ("predict([2.5], 2, -5)", [1], "A tie goes to class 1."),
    (
        "predict([1, 4], -2, 5)",
        [1, 0],
        "A negative weight swaps the sides.",
    ),
    (
        "predict([-1e-17], 1, 0)",
        [0],
        "Use the score: p rounds to 0.5 here.",
    ),
]
