"""On data that strains a computer's digits, `fit` gives the optimum or refuses."""

import mpmath
import numpy as np
import pytest

import boundaries as bd
from boundaries.numerics.polynomials import all_powers

exact = np.vectorize(mpmath.mpf, otypes=[object])
exp, log = (np.vectorize(f, otypes=[object]) for f in (mpmath.exp, mpmath.log))


@mpmath.workdps(150)
def best_probabilities(X, y, degree, l2, start):
    """Newton's method with 150 digits. The loss is convex, so any start leads to the same end."""
    powers = np.vstack([all_powers(X.shape[1], degree), [0] * X.shape[1]]).astype(object)
    terms = (exact(X)[:, None] ** powers).prod(axis=2)
    rows, penalty = terms * (2 * y - 1)[:, None], exact([l2] * (len(powers) - 1) + [0])

    def loss(theta):
        return log(1 + exp(-(rows @ theta))).sum() + penalty @ theta**2 / 2

    theta = exact(start)
    for _ in range(300):
        wrong = 1 / (1 + exp(rows @ theta))
        downhill = wrong @ rows - penalty * theta
        hessian = (rows.T * (wrong * (1 - wrong))) @ rows + np.diag(penalty)
        step = np.array(list(mpmath.lu_solve(hessian.tolist(), downhill.tolist())))
        if (abs(rows @ step) < 1e-12 * (1 + abs(rows @ theta))).all():
            return (1 / (1 + exp(-(terms @ theta)))).astype(float)
        while loss(theta + step) > loss(theta):
            step /= 2
        theta = theta + step
    raise AssertionError("There is no optimum near the fit.")


def strained(kind, seed):
    random = np.random.default_rng(seed)
    X = random.normal(size=(36, 2 if kind == "near copies" else random.integers(1, 3)))
    y = (random.random(36) < bd.sigmoid(X[:, 0] / 2)).astype(int)
    if kind == "far sentinels":
        X[: random.integers(1, 4), 0] = 10.0 ** random.integers(3, 13) - 1
    elif kind == "near copies":
        X[:, 1] = X[:, 0] + X[:, 1] * 10 ** random.uniform(-12, -2)
    else:
        X = X + 10 ** random.uniform(1, 10, X.shape[1])
    degree = random.integers(1, 5 if X.shape[1] == 1 else 3)
    return X, y, int(degree), random.choice([0, 0, 1e-6, 1])


def is_fitted(X, y, degree, l2):
    """Whether `fit` answers. If it does, it must be right."""
    try:
        model = bd.fit(X, y, degree, l2)
    except ValueError as refusal:
        assert "Standardise" in str(refusal)
        return False
    expected = best_probabilities(X, y, degree, l2, [*model.w, model.b])
    np.testing.assert_allclose(model.predict_proba(X)[:, 1], expected, atol=1e-4)
    return True


@pytest.mark.parametrize("kind", ["far sentinels", "near copies", "large offsets"])
def test_it_matches_a_high_precision_oracle_or_refuses(kind):
    assert np.mean([is_fitted(*strained(kind, seed)) for seed in range(40)]) > 0.4


@pytest.mark.parametrize("far", [999_999, 99_999_999])
def test_a_sentinel_in_both_classes(far):
    X, y = np.array([[0, 1, 2, 3, 4, 5, far, far]], dtype=float).T, np.array([0, 1] * 4)
    assert [is_fitted(X, y, degree, 1) for degree in (1, 4)] == [True, False]


def test_columns_that_agree_to_seven_digits():
    X, y = bd.datasets.moons(60)
    X[:, 1] = X[:, 0] + 1e-7 * X[:, 1]
    assert [is_fitted(X, y, degree, 0) for degree in (1, 2)] == [True, False]
