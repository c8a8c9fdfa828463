import pickle

import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from scipy.optimize import linprog
from sklearn.linear_model import LogisticRegression
from sklearn.preprocessing import PolynomialFeatures

import boundaries as bd
from boundaries import datasets


def parameters(model):
    return np.r_[model.b, model.w]


def likelihood(model, X, y):
    return -len(y) * bd.log_loss(model.decision_function(X), y)


def standardised(X):
    return (X - X.mean(axis=0)) / X.std(axis=0)


def noisy(seed):
    """Overlapping classes, with features of very different sizes and offsets."""
    random = np.random.default_rng(seed)
    X = random.normal(size=(150, random.integers(1, 4)))
    y = random.uniform(size=150) < bd.sigmoid(X @ random.normal(size=X.shape[1]) + 0.3)
    return (X + random.uniform(-3, 3, X.shape[1])) * 10 ** random.uniform(-3, 4, X.shape[1]), y


@pytest.mark.parametrize(
    ("data", "expected"),
    [
        (datasets.penguins("Chinstrap", "Adelie"), [-24.094487, 2.200951, -3.978734]),
        (datasets.wisconsin(), [-19.849417, 1.057102, 0.218141]),
    ],
)
def test_known_fits(data, expected):
    np.testing.assert_allclose(parameters(bd.fit(*data)), expected, atol=1e-6)


def test_chinstrap_against_the_rest():
    X, y = datasets.penguins("Chinstrap")
    model = bd.fit(X, y, degree=2)
    assert likelihood(model, X, y) == pytest.approx(-23.301367, abs=1e-6)
    assert ((model.predict(X) == y).sum(), len(y)) == (330, 342)


def test_penalised_tumours():
    x, y = datasets.tumours()
    model = bd.fit(x, y, l2=1)
    assert model.w[0] == pytest.approx(1.121, abs=5e-4)
    assert -model.b / model.w[0] == pytest.approx(2.5)
    assert bd.fit([*x, 20], [*y, 0], l2=1).w[0] == pytest.approx(-0.046, abs=5e-4)


@pytest.mark.parametrize("seed", range(20))
def test_matches_statsmodels(seed):
    X, y = noisy(seed)
    degree = 1 + seed % 2
    oracle = sm.Logit(y, PolynomialFeatures(degree).fit_transform(standardised(X))).fit(disp=0)
    ours = bd.fit(X, y, degree).predict_proba(X)[:, 1]
    np.testing.assert_allclose(ours, oracle.predict(), atol=1e-7)


@pytest.mark.parametrize("seed", range(20))
def test_matches_scikit_learn_with_a_penalty(seed):
    X, y = noisy(seed)
    X, degree, l2 = 2 * standardised(X) + 1, 1 + seed % 3, 10.0 ** (seed % 5 - 2)
    terms = PolynomialFeatures(degree, include_bias=False).fit_transform(X)
    # Its default penalty is 1, so weight each point by 1 / l2. That works in every version.
    oracle = LogisticRegression(solver="newton-cholesky", tol=1e-12)
    oracle.fit(terms, y, sample_weight=np.full(len(y), 1 / l2))
    expected = np.r_[oracle.intercept_, oracle.coef_[0]]
    np.testing.assert_allclose(parameters(bd.fit(X, y, degree, l2)), expected, atol=1e-6)


@pytest.mark.parametrize("degree", [2, 3, 6])
def test_raw_units_reach_the_same_likelihood(degree):
    X, y = datasets.customers()
    scaled = standardised(X)
    expected = likelihood(bd.fit(scaled, y, degree), scaled, y)
    assert likelihood(bd.fit(X, y, degree), X, y) == pytest.approx(expected, abs=1e-7)


@pytest.mark.parametrize("extra", [lambda x: x, np.ones_like, np.zeros_like, lambda x: x + 273.15])
def test_a_redundant_column_needs_a_penalty(extra):
    X, y = datasets.wisconsin()
    wider = np.column_stack([X, extra(X[:, 0])])
    with pytest.raises(ValueError, match="x₃ is constant or follows"):
        bd.fit(wider, y)
    expected = bd.fit(X, y).predict_proba(X)
    np.testing.assert_allclose(bd.fit(wider, y, l2=1e-6).predict_proba(wider), expected, atol=1e-6)


@pytest.mark.parametrize("far", [1e3, 1e6, 1e12])
def test_a_far_outlier_on_its_own_side_changes_nothing(far):
    x, y = [0, 1, 2, 3, 4, 5], [0, 1, 0, 1, 0, 1]
    np.testing.assert_allclose(parameters(bd.fit([*x, far], [*y, 1])), parameters(bd.fit(x, y)))


def test_powers_lost_to_rounding_are_refused():
    X, y = datasets.customers()
    assert bd.fit(X[:, 0] + 1.7e9, y).w == pytest.approx(bd.fit(X[:, 0], y).w, rel=1e-5)
    with pytest.raises(ValueError, match="Standardise"):
        bd.fit(X[:, 0] + 1.7e9, y, degree=2)


def test_containers_do_not_matter():
    X, y = datasets.customers()
    expected = parameters(bd.fit(X, y))
    for table in (X.tolist(), X.astype(int), pd.DataFrame(X, columns=["age", "salary"])):
        for labels in (y[:, None], y == 1, pd.Series(y), pd.Series(y).astype("Int64"), list(y)):
            np.testing.assert_allclose(parameters(bd.fit(table, labels)), expected)


@pytest.mark.parametrize(
    "data",
    [
        datasets.six_points(),
        datasets.penguins("Gentoo", "Adelie"),
        ([0, 1, 1, 2], [0, 0, 1, 1]),
        ([[0.1, 0.3], [0.2, 0.2], [0.3, 0.1], [0, 0], [1, 1]], [0, 1, 0, 0, 1]),
    ],
)
def test_separable_data_needs_a_penalty(data):
    with pytest.raises(bd.SeparationError, match="l2") as caught:
        bd.fit(*data)
    assert isinstance(pickle.loads(pickle.dumps(caught.value)), ValueError)
    assert bd.fit(*data, l2=1e-6).score(*data) >= 0.75


def lp_separable(terms, y):
    margins = terms * (2 * y - 1)[:, None]
    best = linprog(-margins.sum(axis=0), A_ub=-margins, b_ub=np.zeros(len(y)), bounds=(-1, 1))
    return -best.fun > 1e-6


def test_separation_matches_a_linear_program():
    random, verdicts = np.random.default_rng(3), []
    for case in range(400):
        rows, columns, degree = random.integers(4, 40), random.integers(1, 4), 1 + case % 3 // 2
        X = random.integers(-2, 3, (rows, columns)) + random.normal(size=(rows, 1)) * (case % 2)
        y = (X @ random.normal(size=columns) + random.normal(0, 0.7, rows) > 0).astype(int)
        if y.min() == y.max():
            continue
        try:
            bd.fit(X * 10.0 ** random.integers(-3, 5) + 0.1, y, degree)
            verdicts.append(False)
        except bd.SeparationError:
            verdicts.append(True)
        assert verdicts[-1] == lp_separable(PolynomialFeatures(degree).fit_transform(X), y), case
    assert 0.2 < np.mean(verdicts) < 0.8


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (([0, np.nan], [0, 1]), "NaN. at index 1"),
        (([0, np.inf], [0, 1]), "infinite"),
        (([0, 1], [0, np.nan]), "NaN"),
        (([], []), "no rows"),
        (([[0, 1], [2]], [0, 1]), "equal length"),
        (([0, 1, 2], [0, 1]), "Unequal lengths"),
        (([0, 1], [1, 1]), "one class"),
        (([0, 1], [1, 2]), "0 and 1"),
        (([0, 1], ["Yes", "No"]), "are 'No', 'Yes'. .* y == 'Yes'"),
        (([0, 1], [1, -1]), "are -1, 1. .* y == 1.$"),
        (([0, 1], pd.Series([None, "Yes"])), "are 'Yes', "),
        (([0, 1], [[1, 0], [0, 1]]), "one value a point"),
        (([0, 1], [0, 1], 1, -1), "l2 cannot be negative"),
        (([0, 1], [0, 1], 0), "degree must be at least 1"),
        (([0, 1], [0, 1], 1.5), "whole number"),
        ((np.eye(2), [0, 1], 62), "2,000 terms"),
        ((np.ones((2, 1000)), [0, 1], 10**9), "2,000 terms"),
    ],
)
def test_bad_input_names_its_cause(arguments, cause):
    with pytest.raises(ValueError, match=cause):
        bd.fit(*arguments)


@pytest.mark.parametrize("seed", range(5))
def test_gradient_matches_finite_differences(seed):
    random = np.random.default_rng(seed)
    X, y, theta = random.normal(size=(30, 2)), random.integers(0, 2, 30), random.normal(size=4)

    def model(theta):
        return bd.LogisticModel(theta[1:], theta[0], powers=[[1, 0], [0, 1], [2, 1]])

    def loss(theta):
        return bd.log_loss(model(theta).decision_function(X), y)

    dw, db = bd.gradient(model(theta), X, y)
    expected = [(loss(theta + h) - loss(theta - h)) / 2e-6 for h in np.eye(4) * 1e-6]
    np.testing.assert_allclose(np.r_[db, dw], expected, atol=1e-8)


def test_gradient_descent_arrives_at_the_fit():
    X, y = datasets.customers()
    path = bd.gradient_descent(standardised(X), y, rate=3, steps=300)
    assert len(path) == 301
    np.testing.assert_allclose(parameters(path[-1]), parameters(bd.fit(standardised(X), y)))


@pytest.mark.parametrize("l2", [0.1, 1, 30])
def test_descent_with_a_penalty_arrives_where_fit_does(l2):
    X, y = bd.datasets.moons(50)
    best, last = bd.fit(X, y, l2=l2), bd.gradient_descent(X, y, 1, 2000, l2=l2)[-1]
    assert [*last.w, last.b] == pytest.approx([*best.w, best.b], abs=1e-6)
    dw, db = bd.gradient(curve := bd.fit(X, y, degree=3, l2=l2), X, y, l2)
    assert [*dw, db] == pytest.approx([0] * (len(curve.w) + 1), abs=1e-7)
    with pytest.raises(ValueError, match="l2 cannot be negative"):
        bd.gradient_descent(X, y, steps=0, l2=-l2)
