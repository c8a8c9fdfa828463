import boundaries as bd

moons, held = bd.datasets.moons, bd.datasets.moons(500, seed=99)
chosen = []  # kept for the picture, which then needs no fit of its own


def degree_of(model):
    chosen.append(model)
    return int(model.powers.max())


CASES = [
    (
        f"degree_of(choose(*moons({n}, seed={seed}), *held))",
        degree,
        "Keep the model with the highest accuracy on the held-out points.",
    )
    for n, seed, degree in [(60, 2, 3), (40, 1, 1)]
]


def picture(answer):
    return chosen[0], *moons(60, seed=2), 0.5
