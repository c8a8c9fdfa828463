import numpy as np

import boundaries as bd

X_train, _, y_train, _ = bd.datasets.split(*bd.datasets.customers())
model = bd.fit(X_train, y_train)

ages = np.linspace(15, 63, 7)
salaries = np.linspace(5_000, 160_000, 5)
age, salary = np.meshgrid(ages, salaries)  # two tables of 5 rows by 7

nodes = np.column_stack([age.ravel(), salary.ravel()])  # one row a node
predictions = model.predict(nodes).reshape(age.shape)
print(predictions[::-1])  # last row first, as in a picture
