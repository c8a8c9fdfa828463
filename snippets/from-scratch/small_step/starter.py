def measured_slope(X, y, w, b, j):
    """The cost's slope along w[j], found by a small step."""
    nudged = w.copy()
    return 0


dw, db = gradient(X, y, w, b)
for j in range(len(w)):
    print("formula", dw[j], "measured", measured_slope(X, y, w, b, j))
