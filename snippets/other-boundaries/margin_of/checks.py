import boundaries as bd

X, y = bd.datasets.six_points()
CALL = "margin(w, b, X, y)"
CASES = [
    ({"w": [1, 1], "b": b, "X": X, "y": y}, gap / 2**0.5, remark)
    for b, gap, remark in [
        (-2.75, 0.75, "This is the widest line of the lesson."),
        (-3, 0.5, "The nearest points are now two of the crosses."),
        (-1, -1, "The rings are on the wrong side, so it is negative."),
    ]
]


def inputs(random, size):
    features = 2 + size % 2
    X = random.normal(size=(size, features)).round(1)
    w = random.uniform(0.5, 3, features).round(1)
    return {"w": w, "b": 0.25, "X": X, "y": random.integers(0, 2, size)}


SIGNED, LENGTH = (
    "np.where(y == 1, distances, -distances)",
    "np.linalg.norm(w)",
)
MISTAKES = [
    (" / " + LENGTH, "", "That is a score. Divide by the length of w."),
    (LENGTH, "(w @ w)", "Divide by the length of w, not by its square."),
    (LENGTH, "w.sum()", "The length of w comes from Pythagoras."),
    (
        SIGNED,
        "distances",
        "A ring is well placed when its signed distance is negative, so "
        "change the sign for the rings.",
    ),
    (
        SIGNED,
        "np.abs(distances)",
        "A point on the wrong side must count as negative.",
    ),
    (SIGNED, "y * distances", "A label of 0 wipes out each ring. Use -1."),
    ("np.min", "np.max", "Take the worst placed point, not the best."),
]
