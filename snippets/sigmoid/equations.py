from scipy.integrate import solve_ivp

import boundaries as bd


def g(z):
    """The curve through (0, 0.5) whose slope is always p (1 - p).

    That describes the sigmoid with no formula for it.
    """
    path = solve_ivp(
        lambda _, p: p * (1 - p), (0, z), [0.5], rtol=1e-10, atol=1e-12
    )
    return path.y[0, -1]


def case(random):
    (w, b), x = random.normal([2, -5]), random.uniform(1, 4)
    z = bd.LogisticModel([w], b).decision_function([x])[0]
    return {"w": w, "b": b, "x": x, "z": z, "p": bd.sigmoid(z), "g": g}
