import numpy as np

import boundaries as bd

grams, species, y = bd.datasets.penguin_sexes()
mass, U = grams / 1000, species[:, None] == ["Chinstrap", "Gentoo"]

tables = {"one slope": [mass, U], "three slopes": [mass, U, mass * U]}
for title, columns in tables.items():
    X = np.column_stack(columns)
    model = bd.fit(X, y)
    right = np.sum(model.predict(X) == y)
    loss = bd.log_loss(model.decision_function(X), y)
    print(f"{title}: {right} right, loss {loss:.3f}")

w, v_C, v_G = model.w[0], model.w[3], model.w[4]
print(f"Adelie {w:.1f}, Chinstrap {w + v_C:.1f}, Gentoo {w + v_G:.1f}")
