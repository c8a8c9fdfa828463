from scipy.optimize import brentq

import boundaries as bd


def case(random):
    """A score, which is sometimes a tie, and what the model makes of it."""
    from_p = bd.logit(random.uniform(0.05, 0.95))
    z = random.choice([0, from_p, from_p, *random.normal(scale=2, size=2)])
    model = bd.LogisticModel([1], 0)
    p, prediction = model.predict_proba([z])[0, 1], model.predict([z])[0]
    return {"z": z, "p": p, r"\hat{y}": prediction, "holds": p >= 0.5}


def predict_0(random):
    values = case(random)
    return values | {"holds": values["p"] < 0.5}


def boundary_point(random):
    """Search for the size at which the probability is one half."""
    w, b = random.normal([2, -5], 2)
    model = bd.LogisticModel([w], b)
    x = brentq(lambda x: model.predict_proba([x])[0, 1] - 0.5, -1e6, 1e6)
    return {"w": w, "b": b, "x": x}
