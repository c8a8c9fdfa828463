import boundaries as bd

X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
X_train, _, y_train, _ = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)


def bird(p, said):
    """One with a bill 18 mm deep, and as long as gives this p."""
    length = (bd.logit(p) - model.b - 18 * model.w[1]) / model.w[0]
    bill = {"length": round(float(length), 4), "depth": 18.0}
    return bill, said, f"The model gives this bird p = {p}."


CALL = "advise(length, depth)"
CASES = [
    bird(0.001, "Adelie"),
    bird(0.999, "Chinstrap"),
    *(bird(p, "look again") for p in (0.4, 0.6, 0.1001, 0.8999)),
    bird(0.0999, "Adelie"),
    bird(0.9001, "Chinstrap"),
]


def inputs(random, size):
    length, depth = random.uniform([41, 17], [47, 19]).round(1)
    return {"length": length, "depth": depth}


DOUBT = "0.1 < p < 0.9"
MISTAKES = [
    (DOUBT, "False", "She is never told to look again."),
    (DOUBT, "True", "She is always told to look again."),
    (DOUBT, "0.1 < p", "She is also sure above 0.9."),
    (DOUBT, "p < 0.9", "She is also sure below 0.1."),
    ("p >= 0.5", "p < 0.5", "p is the probability of a Chinstrap."),
    ("p >= 0.5", "p", "Any p above 0 counts as true. Compare it with 0.5."),
]
