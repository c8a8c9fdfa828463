import subprocess
import sys

import numpy as np
import pytest
from sklearn import metrics

import boundaries as bd

LINE = bd.LogisticModel([1, 1], -3)


def test_the_six_points():
    X, y = bd.datasets.six_points()
    assert LINE.decision_function(X).tolist() == [-1, -1, -1, 0.5, 1, 0.5]
    assert LINE.score(X, y[:, None]) == 1
    assert LINE.distance([[2, 2]]) == pytest.approx(2**-0.5)


def test_each_power_belongs_to_its_own_feature():
    model = bd.LogisticModel([2, -1], 0.5, powers=[[2, 1], [0, 3]])
    assert model.decision_function([[3, 2]]) == 2 * 9 * 2 - 8 + 0.5


def test_large_integers_do_not_wrap_around():
    assert bd.LogisticModel([1], 0, powers=[[4]]).decision_function([150_000]) == 150_000.0**4


def test_the_score_decides_where_the_probability_rounds_to_a_half():
    model = bd.LogisticModel([1], 0)
    assert bd.sigmoid(-1e-17) == 0.5
    assert model.predict([-1e-17, 0]).tolist() == [0, 1]


@pytest.mark.parametrize(("threshold", "label"), [(0, 1), (1, 0)])
def test_extreme_thresholds_predict_one_class(threshold, label):
    assert LINE.predict([[-1e6, 0], [1e6, 0]], threshold).tolist() == [label, label]
    assert bd.boundary_curves(LINE, (0, 4), (0, 4), threshold) == []


def test_both_probabilities_stay_accurate_in_the_tails():
    assert bd.LogisticModel([1], 0).predict_proba([40])[0, 0] == bd.sigmoid(-40) > 0


def test_walking_the_distance_against_the_normal_lands_on_the_boundary():
    random = np.random.default_rng(1)
    for features in (1, 2, 5):
        model = bd.LogisticModel(random.normal(size=features), random.normal())
        X = random.normal(size=(20, features))
        feet = X - model.distance(X, threshold=0.8)[:, None] * model.normal()
        np.testing.assert_allclose(model.predict_proba(feet)[:, 1], 0.8)


@pytest.mark.parametrize(
    ("model", "text", "latex"),
    [
        (LINE, "x₁ + x₂ = 3", "x_{1} + x_{2} = 3"),
        (bd.LogisticModel([-1, 0], 5), "−x₁ = −5", "-x_{1} = -5"),
        (bd.LogisticModel([0, 0], 0), "0 = 0", "0 = 0"),
        (
            bd.LogisticModel([2.5e-5, -2], 0, powers=[[2, 1], [0, 1]]),
            "2.5×10⁻⁵ x₁²x₂ − 2 x₂ = 0",
            r"2.5 \times 10^{-5} x_{1}^{2}x_{2} - 2 x_{2} = 0",
        ),
    ],
)
def test_equations(model, text, latex):
    assert (model.text(), model.latex()) == (text, latex)


def test_confusion_matrix_matches_scikit_learn():
    y, predicted = np.random.default_rng(2).integers(0, 2, (2, 99))
    counts = bd.confusion_matrix(y, predicted[:, None])
    assert list(counts) == metrics.confusion_matrix(y, predicted).ravel().tolist()
    assert counts.precision == metrics.precision_score(y, predicted)
    assert counts.recall == metrics.recall_score(y, predicted)
    assert 1 - counts.false_positive_rate == pytest.approx(
        metrics.recall_score(y, predicted, pos_label=0)
    )
    assert np.isnan(bd.confusion_matrix([1], [0]).precision)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: LINE.predict([2, 2]), r"a single point is \[\["),
        (lambda: LINE.predict([[1, 2]], threshold=50), "threshold must be between 0 and 1"),
        (lambda: LINE.predict([[1e308, 1e308]]), "too large"),
        (lambda: LINE.text(threshold=1), "no boundary"),
        (lambda: bd.LogisticModel([[1, 2], [3, 4]], 0), "flat list"),
        (lambda: bd.LogisticModel([1], [1, 2]), "single number"),
        (lambda: bd.LogisticModel([1, 1], 0, powers=[[2, 0]]), "one row of exponents"),
        (lambda: bd.LogisticModel([1], 0, powers=[[0.5]]), "whole numbers"),
        (lambda: bd.LogisticModel([1], 0, powers=[[2]]).normal(), "straight"),
        (lambda: bd.LogisticModel([0, 0], 1).distance([[1, 1]]), "no boundary"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()


def test_the_mathematics_needs_no_matplotlib():
    script = (
        "import sys; sys.modules['matplotlib'] = None; import boundaries as bd;"
        "print(bd.fit(*bd.datasets.tumours(), l2=1).predict([9]))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "[1]\n"
