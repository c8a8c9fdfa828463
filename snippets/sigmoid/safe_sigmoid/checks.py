import numpy as np

import boundaries as bd


def watched_exp(x, exp=np.exp):
    """np.exp that objects to an overflow. In a browser it would not."""
    result = exp(x)
    if np.isinf(result).any():
        raise OverflowError(f"exp({np.max(x):g}) is too large to store")
    return result


np.exp = watched_exp  # undone after each run

CASES = [
    ("sigmoid(0)", 0.5, "A score of 0 is an even chance."),
    ("sigmoid(-2)", bd.sigmoid(-2), "A negative score is below 0.5."),
    ("sigmoid(-1000)", 0.0, "Never call exp on a large positive number."),
    ("sigmoid(1000)", 1.0, "The second form overflows at this end."),
    ("sigmoid(-40)", bd.sigmoid(-40), "Keep a tiny probability accurate."),
    (
        "sigmoid(np.array([-1000, 2, 1000]))",
        bd.sigmoid(np.array([-1000, 2, 1000])),
        "It must work on an array. np.where computes both of its choices.",
    ),
]
