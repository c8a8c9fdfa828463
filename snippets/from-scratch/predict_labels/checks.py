CALL = "predict(X, w, b)"
CASES = [
    (
        {"X": [[1, 2], [3, 1], [2, 2.25]], "w": [1, -1], "b": 0.5},
        [0, 1, 1],
        "The scores are -0.5, 2.5 and 0.25.",
    ),
    (
        {"X": [[2], [1.999], [2.001]], "w": [1], "b": -2},
        [1, 0, 1],
        "The first score is exactly 0, and the others are close to it.",
    ),
]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
    }


Z, RULE = "X @ w + b", "np.where(z >= 0, 1, 0)"
MISTAKES = [
    (RULE, "0 * z", "Every point is still predicted 0."),
    ("z >= 0", "z >= 0.5", "0.5 is for `p`. Compare the score with 0."),
    ("z >= 0", "z > 0.5", "0.5 is for `p`. Compare the score with 0."),
    (RULE, "1 + 0 * z", "Every `p` is above 0. Compare `p` with 0.5."),
    (
        "z >= 0",
        "z > 0",
        "A score of exactly 0 goes to class 1. Compare with `>=`.",
    ),
    ("z >= 0", "z < 0", "The classes are the wrong way round."),
    (RULE, "1 / (1 + np.exp(-z))", "Those are probabilities, not labels."),
    (Z, "X @ w", "Add the bias to each score."),
    (
        Z,
        "X @ w + len(w) * b",
        "The bias is added once for each feature. Add it once for each "
        "point, outside the loop over the features.",
    ),
    (
        "np.where(z >= 0, 1, 0)",
        "np.where(z >= 0, 1, 0)[0]",
        "Only the first point is predicted. Is the `return` inside the loop?",
    ),
    (
        "np.where(z >= 0, 1, 0)",
        "np.where(z >= 0, 1, 0)[:1]",
        "The list has only the first point. Is the `return` inside the loop?",
    ),
]
