import boundaries as bd


def step(w, b, X, y, rate):
    """The new w and b after one step. X, y and w are arrays."""
    error = bd.sigmoid(X @ w + b) - y
    return w, b - rate * error.mean()
