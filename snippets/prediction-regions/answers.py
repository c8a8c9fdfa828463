import boundaries as bd

# The numeric question, and problem 1
quiz_nodes, added = 50 * 40, 50 + 40
ten_features = 100.0**10

# Problem 2: a cell whose corners score -1 and 3
zero_at = (0 - -1) / (3 - -1)

# Problem 3
X_train, _, y_train, _ = bd.datasets.split(*bd.datasets.customers())
model = bd.fit(X_train, y_train)
per_year, per_dollar = model.w
year_in_dollars = round(per_year / per_dollar, -2)

print(f"{zero_at = :g}, {year_in_dollars:,.0f} dollars")
