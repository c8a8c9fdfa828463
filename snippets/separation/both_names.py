from sklearn.linear_model import LogisticRegression

import boundaries as bd

X, y = bd.datasets.six_points()

# From version 1.10 the setting is alpha, which is our λ.
has_alpha = "alpha" in LogisticRegression().get_params()

print("     λ       C   our w₁  their w₁")
for l2 in [0.01, 0.1, 1, 10, 100]:
    ours = bd.fit(X, y, l2=l2)
    setting = {"alpha": l2} if has_alpha else {"C": 1 / l2}
    theirs = LogisticRegression(tol=1e-9, **setting).fit(X, y)
    print(f"{l2:6g} {1 / l2:7g} {ours.w[0]:8.3f} {theirs.coef_[0, 0]:9.3f}")
