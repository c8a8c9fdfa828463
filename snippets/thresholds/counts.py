import boundaries as bd

X, y = bd.datasets.wisconsin()
X_train, X_test, y_train, y_test = bd.datasets.split(X, y)
model = bd.fit(X_train, y_train)

print("  t  FP  FN  precision  recall")
for t in [0.1, 0.3, 0.5, 0.7, 0.9]:
    c = bd.confusion_matrix(y_test, model.predict(X_test, threshold=t))
    print(f"{t} {c.fp:3} {c.fn:3} {c.precision:10.0%} {c.recall:7.0%}")
