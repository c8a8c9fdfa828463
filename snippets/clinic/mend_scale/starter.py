def scores(x1, x2, v, c, m, s):
    """The score of each node. v and c were fitted to (X - m) / s."""
    return v[0] * x1 + v[1] * x2 + c
