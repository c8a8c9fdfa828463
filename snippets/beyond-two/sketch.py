xlim, ylim, steps = (0, 5), (0, 5), (0.5, 0.5)
start = [(1, 4), (4, 3)]


def tie(x1, x2):
    return 2 * x1 + x2 == x1 + 2 * x2 - 1


def lost_sign(x1, x2):
    return 2 * x1 + x2 == x1 + 2 * x2 + 1


def no_bias(x1, x2):
    return x1 == x2
