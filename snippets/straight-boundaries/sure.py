import boundaries as bd

xlim, ylim, steps = (0, 4), (0, 4), (0.2, 0.2)
start, model = [(1, 1)], bd.LogisticModel([1, 1], -3)
z = bd.logit(0.9)


def border(x1, x2):
    return model.decision_function([[x1, x2]])[0]


def sure(x1, x2):
    return abs(border(x1, x2) - z) < 0.1


def wrong_side(x1, x2):
    return abs(border(x1, x2) + z) < 0.1


def score_for_p(x1, x2):
    return abs(border(x1, x2) - 0.9) < 0.15
