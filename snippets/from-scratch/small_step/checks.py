CALL = "measured_slope(X, y, w, b, j)"
TINY = {
    "X": [[1, 2], [3, 1], [2, 4]],
    "y": [0, 1, 1],
    "w": [1, -1],
    "b": 0.5,
}
UNCHANGED = ["w"]
CASES = [
    (TINY | {"j": 0}, ..., "The tiny example, along its first weight."),
    (TINY | {"j": 1}, ..., "The tiny example, along its second weight."),
]
SIZES = [2, 4, 5, 8]


def inputs(random, size):
    features = 1 + size % 3
    return {
        "X": random.normal(size=(size, features)).round(1),
        "y": random.integers(0, 2, size),
        "w": random.normal(size=features).round(1),
        "b": round(random.uniform(0.2, 1), 2),
        "j": features - 1,
    }


NUDGE, SLOPE = "nudged[j] = w[j] + 0.0001", "return rise / 0.0001"
MISTAKES = [
    (
        "w.copy()",
        "w",
        "After `nudged = w`, the two names are for one array.",
    ),
    (NUDGE, "nudged = w + 0.0001", "Every weight moved. Move only one."),
    (NUDGE, "nudged[0] += 0.0001", "Move weight `j`, whichever that is."),
    (SLOPE, "return rise", "That is the rise. Divide it by the step."),
    (SLOPE, "return -rise / 0.0001", "Take the old cost from the new one."),
    (
        "rise = cost(X, y, nudged, b) - cost(X, y, w, b)",
        "rise = (cost(X, y, nudged, b) - cost(X, y, 2 * w - nudged, b)) / 2",
        "That is the exact slope. Here, measure it with one step upwards.",
    ),
    (
        "return rise / 0.0001",
        "return 0",
        "The result is 0. Raise `nudged[j]`, and compare the two costs.",
    ),
    (
        "w[j] + 0.0001",
        "0.0001",
        "Add the step to the weight, and do not replace it.",
    ),
    ("0.0001", "0.001", "Use a step of 0.0001."),
    (
        "rise / 0.0001",
        "cost(X, y, nudged, b) - cost(X, y, w, b) / 0.0001",
        "Subtract first: that needs brackets.",
    ),
]
