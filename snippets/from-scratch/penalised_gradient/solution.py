def penalised_gradient(X, y, w, b, l2):
    """The slopes of penalised_cost, as gradient gives those of cost."""
    dw, db = gradient(X, y, w, b)
    return dw + l2 / len(y) * w, db


print(gradient(X, y, w, b))
print(penalised_gradient(X, y, w, b, l2=6))
