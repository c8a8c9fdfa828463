import boundaries as bd

xlim, ylim, steps = (0, 5), (0, 5), (0.5, 0.5)
start, t = [(0.5, 4.5), (4.5, 3.5)], bd.sigmoid(1)


def border(x1, x2):
    return x1 + x2 - 3


def stricter(x1, x2):
    return border(x1, x2) == 1


def looser(x1, x2):
    return border(x1, x2) == -1
