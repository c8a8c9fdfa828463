import numpy as np

import boundaries as bd

grams, species, y = bd.datasets.penguin_sexes()
U = species[:, None] == ["Chinstrap", "Gentoo"]
birds = bd.fit(np.column_stack([grams / 1000, U]), y)


def fitted(random):
    """A bird. Its mass is sometimes 0, which tests each number alone."""
    u_C, u_G = [(0, 0), (1, 0), (0, 1)][random.integers(3)]
    x = random.uniform(3.2 + 1.3 * u_G, 4.2 + 1.3 * u_G) * random.integers(
        2
    )
    (z,) = birds.decision_function([[x, u_C, u_G]])
    return {"x": x, "u_C": u_C, "u_G": u_G, "z": z}


def own_bias(random):
    w, w_C, w_G, b = random.normal([7, -1, -10, -27], 2)
    x = random.uniform(4.4, 5)
    u_C, u_G = [(0, 0), (1, 0), (0, 1)][random.integers(3)]
    model = bd.LogisticModel([w, w_C, w_G], b)
    (z,) = model.decision_function([[x, u_C, u_G]])
    bird = {"x": x, "u_C": u_C, "u_G": u_G, "z": z}
    return bird | {"w": w, "w_C": w_C, "w_G": w_G, "b": b}


def interaction(random):
    w, v, w_G, b = random.normal([7, 3, -24, -26], 2)
    x = random.uniform(4.4, 5.6)
    model = bd.LogisticModel([w, v, w_G], b, [[1, 0], [1, 1], [0, 1]])
    (z,) = model.decision_function([[x, 1]])
    return {"w": w, "v": v, "w_G": w_G, "b": b, "x": x, "u_G": 1, "z": z}
