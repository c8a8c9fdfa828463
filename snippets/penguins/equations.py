from scipy.optimize import brentq

import boundaries as bd

X, y = bd.datasets.penguins("Chinstrap", against="Adelie")
X_train, _, y_train, _ = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)


def case(random):
    """A bill near the line, and whether it is called a Chinstrap's."""
    depth = random.choice([0, 15, 22])
    edge = brentq(lambda x: model.decision_function([[x, depth]])[0], 0, 99)
    x = [edge + random.choice([-2, -0.3, 0.3, 2]), depth]
    return {"x": x, "holds": model.predict([x])[0] == 1}
