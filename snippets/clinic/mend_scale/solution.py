def scores(x1, x2, v, c, m, s):
    """The score of each node. v and c were fitted to (X - m) / s."""
    u1 = (x1 - m[0]) / s[0]
    u2 = (x2 - m[1]) / s[1]
    return v[0] * u1 + v[1] * u2 + c
