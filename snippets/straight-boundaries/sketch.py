xlim, ylim, steps = (0, 5), (0, 5), (0.5, 0.5)
start = [(1, 4), (4, 3)]


def on_the_line(x1, x2):
    return x1 + 2 * x2 == 4


def swapped(x1, x2):
    return 2 * x1 + x2 == 4


def no_weight(x1, x2):
    return x1 + x2 == 4
