from scipy import special
from scipy.optimize import brentq

import boundaries as bd


def case(random):
    """A slice's bias is its score where the two free features are 0."""
    w, x, (a, b) = random.normal(size=3), *random.normal(size=(2, 2))
    model = bd.LogisticModel(w, b)
    z, bias = model.decision_function([[*x, a], [0, 0, a]])
    return {"w": w, "b": b, "x": x, "a": a, "z": z, "b'": bias}


def softmax(random):
    z = random.normal(size=3)
    return {"z": z, "p": special.softmax(z)}


def tie(random):
    """Search for a point where two classes are equally probable."""
    W, b = random.normal(size=(3, 2)), random.normal(size=3)
    x1, (j, k) = random.normal(), random.permutation(3)[:2]

    def lead(x2):
        log_p = special.log_softmax(W @ [x1, x2] + b)
        return log_p[j] - log_p[k]

    x = [x1, brentq(lead, -1e6, 1e6)]
    classes = {"j": j + 1, "k": k + 1}
    return {r"\mathbf{w}": W, "b": b, r"\mathbf{x}": x} | classes
