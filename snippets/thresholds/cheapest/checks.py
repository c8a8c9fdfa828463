import numpy as np

import boundaries as bd

X, y = bd.datasets.wisconsin()
model = bd.fit(X, y)
thresholds = np.arange(1, 20) / 20
counts = [bd.confusion_matrix(y, model.predict(X, t)) for t in thresholds]


def case(fp, fn, remark):
    totals = np.array([fp * c.fp + fn * c.fn for c in counts])
    (best,) = thresholds[totals == totals.min()]  # a tie would be unfair
    return {"cost_fp": fp, "cost_fn": fn}, best, remark


CALL = "cheapest(cost_fp, cost_fn)"
CASES = [
    case(
        1,
        9,
        "Here a miss costs as much as nine false alarms.",
    ),
    case(5, 1, "Here a false alarm costs more than a miss."),
    case(1, 3, "The cheapest need not be the formula's threshold."),
    case(1, 100, "The lowest candidate is the cheapest."),
]
SIZES = [1, 2, 3, 4]


def inputs(random, size):
    fp, fn = random.uniform(0.5, 3 * size, 2).round(2)
    return case(fp, fn, "")[0]


TOTAL = "cost_fp * counts.fp + cost_fn * counts.fn"
BEST = "candidates[np.argmin(costs)]"
MISTAKES = [
    (TOTAL, "counts.fp + counts.fn", "Both costs are still unused."),
    (
        TOTAL,
        "counts.fp + 9 * counts.fn",
        "The costs are not always 1 and 9. Use `cost_fp` and `cost_fn`.",
    ),
    ("cost_fp * ", "", "Multiply the false alarms by their cost too."),
    ("cost_fn * ", "", "Multiply the misses by their cost too."),
    (
        TOTAL,
        "cost_fn * counts.fp + cost_fp * counts.fn",
        "False alarms and misses are swapped. Check the costs, and the "
        "order of the arguments of `confusion_matrix`.",
    ),
    (
        TOTAL,
        "cost_fp * counts.false_positive_rate - cost_fn * counts.recall",
        "Multiply the counts, not the rates: the classes differ in size.",
    ),
    (
        "predict(X, t)",
        "predict(X)",
        "You always get the first candidate. Does `predict` get `t`?",
    ),
    (
        BEST,
        "np.argmin(costs)",
        "That is a position in the list. Return the threshold there.",
    ),
    (BEST, "min(costs)", "That is the least cost. Return its threshold."),
    ("argmin", "argmax", "That is the dearest threshold."),
    (
        BEST,
        "np.round(20 * cost_fp / (cost_fp + cost_fn)) / 20",
        "That is the formula's threshold. Try each candidate on the data.",
    ),
]


def picture(answer):
    return model, X, y, answer.cheapest(1, 9)
