CASES = [
    (
        "nodes([20, 40], [1, 2])",
        [[20, 1], [40, 1], [20, 2], [40, 2]],
        "Pair every age with every salary, age first.",
    ),
    (
        "nodes([20, 40, 60], [5])",
        [[20, 5], [40, 5], [60, 5]],
        "The two lists need not be equally long.",
    ),
]
