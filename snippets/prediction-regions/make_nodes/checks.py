import numpy as np

CALL = "nodes(ages, salaries)"
CASES = [
    (
        {"ages": [20, 40], "salaries": [1, 2]},
        [[20, 1], [20, 2], [40, 1], [40, 2]],
        "Every pair of an age and a salary appears exactly once.",
    ),
    (
        {"ages": [20, 40, 60], "salaries": [1, 2]},
        [[20, 1], [20, 2], [40, 1], [40, 2], [60, 1], [60, 2]],
        "There need not be as many salaries as ages.",
    ),
]


def inputs(random, size):
    ages = np.linspace(20, 60, size).round(1)
    return {"ages": ages, "salaries": random.uniform(1, 9, 4).round(3)}


def essence(rows):
    """The rows, whatever their order."""
    return np.array(sorted(np.asarray(rows, float).tolist()))


ROWS = "np.column_stack([age.ravel(), salary.ravel()])"
MISTAKES = [
    (
        ROWS,
        "np.column_stack([ages, salaries])",
        "That gives each age one salary, and it needs every salary.",
    ),
    (
        ROWS,
        "np.column_stack([age, salary])",
        "Flatten each table with `ravel()` before you stack them.",
    ),
    (ROWS, ROWS + ".T", "Each node should be a row, not a column."),
    (ROWS, ROWS + "[:, ::-1]", "The columns are swapped: age comes first."),
    (
        ROWS,
        "np.reshape([age, salary], (-1, 2))",
        "Reshaping pairs ages with ages. Stack two columns instead.",
    ),
]
