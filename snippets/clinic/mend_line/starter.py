def line(x1, w, b):
    """The boundary's x2, at each value in the array x1."""
    return -w[0] / w[1] * x1 + b / w[1]
