import numpy as np

import boundaries as bd

moons, held = bd.datasets.moons, bd.datasets.moons(500, seed=99)


def degree_of(model):
    return int(model.powers.max())


def best(X, y):
    fits = (bd.fit(X, y, degree, l2=1e-6) for degree in range(1, 7))
    return 1 + int(np.argmax([model.score(*held) for model in fits]))


CASES = [
    (
        f"degree_of(choose(*moons({n}, seed={seed}), *held))",
        best(*moons(n, seed)),
        "Keep the model with the highest accuracy on the held-out points.",
    )
    for n, seed in [(60, 2), (40, 1)]
]


def picture(answer):
    X, y = moons(60, seed=2)
    return answer.choose(X, y, *held), X, y, 0.5
