import boundaries as bd

moons = bd.datasets.moons
X_held, y_held = moons(500, seed=99)


def sets(size, seed):
    X, y = moons(size, seed=seed)
    return {"X": X, "y": y, "X_held": X_held, "y_held": y_held}


# On each of these sets one degree is best, so no tie has to be broken.
CALL = "choose(X, y, X_held, y_held)"
REMARK = "Of the degrees 1 to 6, one has the best held-out accuracy."
CASES = [
    (sets(size, seed), ..., REMARK)
    for size, seed in [(60, 2), (40, 1), (60, 5), (60, 18), (90, 38)]
]
SIZES = [30, 50, 90]


def inputs(random, size):
    return sets(size, int(random.integers(1000)))


def essence(model):
    return f"the model of degree {model.powers.max()}"


HELD = "model.score(X_held, y_held)"
MISTAKES = [
    (
        HELD,
        "model.score(X, y)",
        "It judges each model on the points that it was fitted to.",
    ),
    ("max(", "min(", "That is the worst model: `score` is an accuracy."),
    (
        "bd.fit(X, y,",
        "bd.fit(X_held, y_held,",
        "The held-out points must stay out of the fit.",
    ),
    (
        "    models =",
        "    X, y, X_held, y_held = X_held, y_held, X, y\n    models =",
        "The sets are swapped. Fit to X and y, and judge on the others.",
    ),
    (
        HELD,
        "-bd.log_loss(model.decision_function(X_held), y_held)",
        "That is the least held-out loss, and the task asks for accuracy.",
    ),
]


def picture(answer):
    given = sets(60, 2)
    return answer.choose(*given.values()), given["X"], given["y"], 0.5
