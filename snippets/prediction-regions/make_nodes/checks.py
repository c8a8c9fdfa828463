import numpy as np


def in_order(rows):
    return sorted(np.asarray(rows).tolist())


CASES = [
    (
        "np.shape(nodes([20, 40], [1, 2]))",
        (4, 2),
        "Four nodes need four rows, each with an age and a salary.",
    ),
    (
        "in_order(nodes([20, 40, 60], [1, 2]))",
        [[20, 1], [20, 2], [40, 1], [40, 2], [60, 1], [60, 2]],
        "Every pair appears once. Age is the first column.",
    ),
]
