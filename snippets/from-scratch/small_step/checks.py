CALL = "measured_slope(X, y, w, b, j)"
TINY = {
    "X": [[1, 2], [3, 1], [2, 4]],
    "y": [0, 1, 1],
    "w": [1, -1],
    "b": 0.5,
}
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
        "The two costs are the same. Change `nudged[j]`, and keep the "
        "`.copy()`: without it, `w` changes too.",
    ),
    (NUDGE, "nudged = w + 0.0001", "Every weight moved. Move only one."),
    (NUDGE, "nudged[0] += 0.0001", "Move weight `j`, whichever that is."),
    (SLOPE, "return rise", "That is the rise. Divide it by the step."),
    (SLOPE, "return -rise / 0.0001", "Take the old cost from the new one."),
    (
        "rise = cost(X, y, nudged, b) - cost(X, y, w, b)",
        "rise = (cost(X, y, nudged, b) - cost(X, y, 2 * w - nudged, b)) / 2",
        "A step each way is even more exact. But here, step only upwards.",
    ),
]
