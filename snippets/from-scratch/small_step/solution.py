def measured_slope(X, y, w, b, j):
    """The cost's slope along w[j], found by a small step."""
    nudged = w.copy()
    nudged[j] = w[j] + 0.0001
    rise = cost(X, y, nudged, b) - cost(X, y, w, b)
    return rise / 0.0001


dw, db = gradient(X, y, w, b)
for j in range(len(w)):
    print("formula", dw[j], "measured", measured_slope(X, y, w, b, j))
