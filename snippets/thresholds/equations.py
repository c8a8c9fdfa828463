import numpy as np
from scipy.optimize import brentq
from scipy.special import logit
from sklearn.metrics import precision_recall_fscore_support

import boundaries as bd


def case(random):
    """Search for the score at which the probability is t."""
    t, b = random.uniform(0.05, 0.95), random.normal(scale=3)
    at, other = logit(t), random.normal(scale=2)
    t, z = (
        bd.sigmoid(at),
        random.choice([at, at - 0.01, at + 0.01, other, other]),
    )
    level = brentq(lambda z: bd.sigmoid(z) - t, -9, 9)
    holds = bd.sigmoid(z) >= t  # some are ties
    return {"t": t, "z": z, "holds": holds, "b": b, "b'": b - level}


def ratios(random):
    y, predicted = random.integers(2, size=(2, 50))
    counts = bd.confusion_matrix(y, predicted)
    precision, recall, harmonic, _ = precision_recall_fscore_support(
        y, predicted, average="binary"
    )
    return {
        "TP": counts.tp,
        "FP": counts.fp,
        "FN": counts.fn,
        "recall": recall,
        "precision": precision,
        "F_1": harmonic,
    }


def cheaper(random):
    """Average each answer's cost over the two labels, and compare."""
    alarm, miss = random.uniform(0.2, 5, size=2)
    costs = np.array([[0, alarm], [miss, 0]])  # by label, then by answer

    def saving(p):
        answer_0, answer_1 = np.average(costs, axis=0, weights=[1 - p, p])
        return answer_0 - answer_1

    t = brentq(saving, 0, 1, xtol=1e-16)
    p = t + random.choice([0, -0.003, 0.003, -t / 2, (1 - t) / 2])
    holds = p == t or saving(p) > 0  # a tie goes to class 1
    return {"c_FP": alarm, "c_FN": miss, "p": p, "t": t, "holds": holds}


f1, cost_threshold = ratios, cheaper
