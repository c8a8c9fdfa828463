import boundaries as bd

xlim, ylim, steps = (0, 5), (0, 1), (0.5, 0.25)
labels, start = ("feature x", "probability p"), [(3, 0.5)]
model = bd.LogisticModel([-2], 6)


def border(x, _):
    return model.decision_function([x])[0]


def class_1(x, height):
    return border(x, height) > 0


def class_0(x, height):
    return border(x, height) < 0
