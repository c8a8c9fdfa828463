def heights(x1, x2, w, b):
    """A table with a height for each node, and the level to trace."""
    z = w[0] * x1 + w[1] * x2 + b
    return z, 0
