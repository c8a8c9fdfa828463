import boundaries as bd

xlim, ylim, steps = (0, 5), (0, 1), (0.5, 0.05)
labels, start = ("tumour size x (cm)", "probability p"), [(1, 0.5)]
z = 2 * 3 - 5
p = bd.sigmoid(z)


def on_the_curve(x, height):
    return x == 3 and abs(height - p) < 0.05


def the_score(x, height):
    return x == 3 and height == z


def the_other_class(x, height):
    return x == 3 and abs(height - (1 - p)) < 0.05
