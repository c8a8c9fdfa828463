import boundaries as bd


def choose(X, y, X_held, y_held):
    """The model of degree 1 to 6 that we should keep."""
    models = [bd.fit(X, y, degree, l2=1e-6) for degree in range(1, 7)]
    return max(models, key=lambda model: model.score(X, y))
