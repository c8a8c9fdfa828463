from scipy.special import logit
from scipy.stats import norm


def case(random):
    """Two bells from SciPy, and the share of crosses at one place."""
    (m_0, m_1, x), s = random.normal([3, 6, 5]), random.uniform(1.5, 3)
    q = random.uniform(0.1, 0.9)
    f_0, f_1 = norm(m_0, s).pdf, norm(m_1, s).pdf
    crosses, rings = q * f_1(x), (1 - q) * f_0(x)
    p = crosses / (crosses + rings)
    bells = {"m_0": m_0, "m_1": m_1, "s": s, "f_0": f_0, "f_1": f_1}
    return bells | {"q": q, "x": x, "p": p, "z": logit(p)}


def equal_shares(random):
    values = case(random)
    crosses, rings = values["f_1"](values["x"]), values["f_0"](values["x"])
    return values | {"z": logit(crosses / (crosses + rings))}
