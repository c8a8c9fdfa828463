import numpy as np

import boundaries as bd

X, y = bd.datasets.six_points()
summed = np.logaddexp(0, (1 - 2 * y) * (X @ [1, 2] - 4)).sum()

CASES = [
    (
        "total(np.array([1, 2]), -4, X, y, 0)",
        summed,
        "X and y are the six points. bd.log_loss takes scores, and "
        "returns a mean, not a sum.",
    ),
    (
        "total(np.array([1, 2]), -4, X, y, 3)",
        summed + 7.5,
        "Add half of l2 times the squared weights. Leave out the bias.",
    ),
]
