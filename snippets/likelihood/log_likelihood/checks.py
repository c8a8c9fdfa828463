import numpy as np

CALL = "log_likelihood(p, y)"
CASES = [
    (
        {"p": [0.8, 0.5], "y": [1, 1]},
        np.log(0.4),
        "For two crosses, it is the logarithm of 0.8 times 0.5.",
    ),
    (
        {"p": [0.8, 0.25], "y": [1, 0]},
        np.log(0.6),
        "A ring's label has the probability 1 - p.",
    ),
    ({"p": [1e-12], "y": [1]}, np.log(1e-12), "A tiny p counts in full."),
    (
        {"p": [0.5] * 2000, "y": [0, 1] * 1000},
        2000 * np.log(0.5),
        "A product of 2,000 probabilities rounds to 0.",
    ),
]


def inputs(random, size):
    p = random.uniform(0.05, 0.95, size).round(2)
    return {"p": p, "y": random.integers(0, 2, size)}


CHANCES = "np.where(y == 1, p, 1 - p)"
MISTAKES = [
    (CHANCES, "p", "A ring's label has the probability 1 - p."),
    (CHANCES, "np.where(y == 1, 1 - p, p)", "The classes are swapped."),
    ("np.sum(np", "-np.sum(np", "That is the summed loss. Drop the minus."),
    ("np.sum(np", "np.mean(np", "Add the logarithms. Do not average them."),
    (
        "np.sum(np",
        "-np.mean(np",
        "That is the log loss. Add, with no minus.",
    ),
    ("np.log", "np.log10", "Use the natural logarithm, `np.log`."),
    ("np.sum(np.log(", "(np.prod(", "Now take the logarithm of that."),
    (
        "np.sum(np.log(",
        "np.log(np.prod(",
        "A long product rounds to 0. Take the logarithms first, and add.",
    ),
    ("np.sum(np.log(", "np.log(np.sum(", "Take each logarithm, then add."),
]
