xlim, ylim, steps = (-3, 3), (-3, 3), (0.5, 0.5)
start = [(2, 0)]


def border(x1, x2):
    return 4 - x1**2 - x2**2


def class_1(x1, x2):
    return border(x1, x2) > 0


def class_0(x1, x2):
    return border(x1, x2) < 0
