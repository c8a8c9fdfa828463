"""Column names, weights, standard errors and the ROC curve, against other libraries."""

import tracemalloc
from functools import partial

import numpy as np
import pandas as pd
import polars as pl
import pytest
import statsmodels.api as sm
from matplotlib.mathtext import MathTextParser
from scipy import sparse
from sklearn import metrics
from sklearn.linear_model import LogisticRegression

import boundaries as bd
from lessonkit.equations import mathml

X, Y = bd.datasets.wisconsin()
TABLE = pd.DataFrame(X, columns=["radius", "texture"])


@pytest.mark.parametrize(
    "use",
    [
        bd.LogisticModel.predict,
        bd.LogisticModel.predict_proba,
        bd.LogisticModel.distance,
        lambda model, X: model.score(X, Y),
        lambda model, X: bd.gradient(model, X, Y),
        lambda model, X: bd.gradient_descent(X, Y, steps=1, start=model),
        bd.covariance,
        bd.plot_boundary,
    ],
)
@pytest.mark.parametrize("fit", [bd.fit, lambda X, y: bd.gradient_descent(X, y, 1e-3, 1)[-1]])
def test_swapped_columns_are_refused_by_name(fit, use):
    model = fit(TABLE, Y)
    use(model, TABLE), use(model, X)
    with pytest.raises(ValueError, match=r"on \['radius', 'texture'\], but X has \['texture', "):
        use(model, TABLE[["texture", "radius"]])


def test_names_reach_the_equation_and_the_axes():
    model = bd.fit(TABLE, Y)
    assert model.text() == "1.0571 radius + 0.21814 texture = 19.849"
    assert bd.plot_boundary(model).get_ylabel() == "texture"
    assert bd.fit(TABLE.radius, Y).text(digits=2) == "radius = 15"
    odd = bd.LogisticModel([2, -1], 0, [[2, 0], [1, 1]], feature_names=["pre-tax $ & %", "a_b"])
    assert odd.text() == "2 (pre-tax $ & %)² − (pre-tax $ & %)·a_b = 0"
    assert "a_b" in mathml.typeset(odd.latex(), display=False)
    MathTextParser("path").parse(f"${model.latex()}$")


def test_scikit_learns_attributes_have_its_shapes():
    ours, theirs = bd.fit(TABLE, Y, l2=1), LogisticRegression(solver="newton-cholesky", tol=1e-10)
    for name in ("coef_", "intercept_"):
        expected = getattr(theirs.fit(TABLE, Y), name)
        np.testing.assert_allclose(getattr(ours, name), expected, strict=True)
    np.testing.assert_array_equal(ours.feature_names_in_, theirs.feature_names_in_, strict=True)
    assert not hasattr(bd.fit(X, Y), "feature_names_in_")


def test_the_written_equation_of_calendar_years_is_the_same_boundary():
    year = np.repeat(np.arange(1990, 2026), 3)
    y = (abs(year - 2007.5) + np.tile([-4, 0, 4], 36) < 8.5).astype(int)
    fitted = bd.fit(year, y, degree=2)
    for model in (fitted, bd.LogisticModel(fitted.w, fitted.b, fitted.powers)):
        w1, _, sign, w2, _, _, right = model.text().replace("−", "-").split()
        written = np.roots([float(sign + w2), float(w1), -float(right)])
        np.testing.assert_allclose(written, np.roots([*model.w[::-1], model.b]), atol=0.02)


@pytest.mark.parametrize("l2", [0, 2])
def test_a_weight_of_3_counts_as_three_rows(l2):
    counts = np.random.default_rng(0).integers(4, size=len(Y))
    weighted = bd.fit(X, Y, 2, l2, sample_weight=pd.Series(counts))
    repeated = bd.fit(X.repeat(counts, axis=0), Y.repeat(counts), 2, l2)
    np.testing.assert_allclose([*weighted.w, weighted.b], [*repeated.w, repeated.b], rtol=1e-6)


def test_a_weight_of_0_removes_a_point():
    with pytest.raises(bd.SeparationError):
        bd.fit([0, 1, 2, 3], [0, 1, 0, 1], sample_weight=[1, 0, 1, 1])
    with pytest.raises(ValueError, match="one class"):
        bd.fit([0, 1], [0, 1], sample_weight=[1, 0])
    for bad in ([1, -1], [0, 0], [1], [1, np.nan]):
        with pytest.raises(ValueError, match="sample_weight"):
            bd.fit([0, 1], [0, 1], sample_weight=bad)


@pytest.mark.parametrize("rows", [60, 60_000])  # the longer starts from a sample of itself
@pytest.mark.parametrize("bias", [0, -2, -8])
def test_weighted_fits_and_covariances_match_statsmodels(rows, bias):
    random = np.random.default_rng(rows)
    X, counts = random.normal(size=(rows, 3)) + 5, random.uniform(0.1, 3, rows)
    y = random.random(rows) < bd.sigmoid((X - 5) @ [1, -1, 0] + (bias if rows > 60 else 0))
    design = sm.add_constant(X, prepend=False)
    oracle = sm.GLM(y, design, sm.families.Binomial(), freq_weights=counts).fit(tol=1e-12)
    model = bd.fit(X, y, sample_weight=counts)
    np.testing.assert_allclose([*model.w, model.b], oracle.params, rtol=1e-7)
    np.testing.assert_allclose(
        bd.covariance(model, X, sample_weight=counts), oracle.cov_params(), rtol=1e-5
    )


def test_published_values():
    x, y = bd.datasets.shuttle()
    shuttle = bd.fit(x, y)
    errors = np.sqrt(bd.covariance(shuttle, x).diagonal())
    expected = [-0.23216, 15.0429, 0.10824, 7.3786]
    assert [*shuttle.w, shuttle.b, *errors] == pytest.approx(expected, rel=5e-5)
    errors = np.sqrt(bd.covariance(model := bd.fit(X, Y), X).diagonal())
    assert errors == pytest.approx([0.10148, 0.03707, 1.7739], rel=2e-4)
    assert bd.roc_curve(Y, model.decision_function(X)).area == pytest.approx(0.9517, abs=5e-5)
    wary = bd.fit(X, Y, sample_weight=1 + 8 * Y)
    assert [wary.b, *wary.w] == pytest.approx([-16.6232, 0.94628, 0.24412], rel=2e-5)


@pytest.mark.parametrize(
    ("model", "points", "cause"),
    [
        (bd.fit(X, Y, l2=1), X, "l2=1"),
        (bd.LogisticModel([0.5, 0.5], -15), X[:, [0, 0]], "repeats"),
        (bd.fit(X, Y), X[:2], "add points"),
        (bd.LogisticModel([1e4, 1e4], 0), X, "pin down"),
        (LogisticRegression().fit(X, Y), X, "needs a LogisticModel"),
    ],
)
def test_covariance_refuses_where_it_has_no_meaning(model, points, cause):
    with pytest.raises(ValueError, match=cause):
        bd.covariance(model, points)


def test_the_roc_curve_and_f1_match_scikit_learn_with_ties():
    scores = X[:, 0].round()
    curve = bd.roc_curve(Y, scores)
    np.testing.assert_allclose(curve, metrics.roc_curve(Y, scores, drop_intermediate=False))
    assert curve.area == pytest.approx(metrics.roc_auc_score(Y, scores))
    assert bd.confusion_matrix(Y, scores > 14).f1 == pytest.approx(metrics.f1_score(Y, scores > 14))
    with pytest.raises(ValueError, match="one class"):
        bd.roc_curve([1, 1], [0, 1])


def test_labels_are_not_taken_for_weights():
    with pytest.raises(TypeError, match="takes no labels"):
        bd.covariance(bd.fit(X, Y), X, Y)


def test_a_column_that_adds_nothing_is_named_unless_a_penalty_settles_it():
    kinds = pd.get_dummies(pd.Series(np.arange(len(Y)) % 3), prefix="kind")
    for table, name in [
        (sm.add_constant(TABLE), "const"),
        (TABLE.join(kinds), "kind_2"),
        (TABLE.assign(both=TABLE.radius - 2 * TABLE.texture, more=X[::-1, 0]), "both"),
        (np.column_stack([X, 0 * Y]), "x₃"),
    ]:
        with pytest.raises(ValueError, match=f"because {name} is constant or follows"):
            bd.fit(table, Y)
    assert bd.fit(sm.add_constant(TABLE), Y, l2=1).b == pytest.approx(bd.fit(X, Y, l2=1).b)


@pytest.mark.parametrize(
    "use",
    [
        bd.fit,
        bd.gradient_descent,
        bd.datasets.split,
        bd.plot_points,
        bd.fit(X, Y).score,
        lambda X, y: bd.gradient(bd.LogisticModel([0, 0], 0), X, y),
        lambda X, y: bd.plot_boundary(bd.LogisticModel([1, 0], -15), X, y),
        lambda X, y: bd.fit(X, Y, sample_weight=y + 1),
        lambda X, y: bd.log_loss(X.radius, y),
        lambda X, y: bd.roc_curve(y, X.radius),
        lambda X, y: bd.confusion_matrix(y, X.radius > 15),
    ],
)
def test_rows_whose_indexes_disagree_are_refused(use):
    table, y = TABLE.sort_values("radius"), pd.Series(Y)
    use(table, y.loc[table.index])
    with pytest.raises(ValueError, match="different indexes"):
        use(table, y)


CODES = np.arange(len(Y)) % 3


@pytest.mark.parametrize(
    ("points", "labels", "advice"),
    [
        (TABLE.assign(ward=pd.Categorical(CODES)), Y, "'ward' holds categories"),
        (pd.Categorical(CODES), Y, "holds categories"),
        (TABLE.assign(postcode=CODES.astype(str)), Y, "holds text, such as '0'"),
        (CODES.astype(str), Y, "holds text"),
        (
            pl.DataFrame({"x": X[:, 0], "day": pl.Series(CODES).cast(pl.Date)}),
            Y,
            "'day' holds dates",
        ),
        (pl.Series("wait", CODES).cast(pl.Duration), Y, "'wait' holds dates or times"),
        (TABLE.assign(n=pd.array([None, *CODES[1:]], "Int64")), Y, "X has a missing value"),
        (X, pd.array([None, *Y[1:]], "boolean"), "y has a missing value"),
        (sparse.csr_array(X), Y, r"X.toarray\(\)"),
        (X.T, Y, "pass X.T"),
        (Y, X, "X come first"),
    ],
)
@pytest.mark.parametrize("use", [bd.fit, partial(bd.plot_boundary, bd.LogisticModel([1, 0], -15))])
def test_what_is_no_table_of_quantities_is_refused_with_the_mend(use, points, labels, advice):
    with pytest.raises(ValueError, match=advice):
        use(points, labels)


def test_polars_numbers_and_categorical_labels_fit_as_arrays_do():
    model = bd.fit(pl.DataFrame(TABLE.to_dict("list")), pd.Categorical(Y))
    assert model.text() == bd.fit(TABLE, Y).text()


def test_a_boundary_keeps_the_window_of_the_points_under_it():
    ax = bd.plot_points(X, Y)
    window = ax.axis()
    assert bd.plot_boundary(bd.fit(X, Y), ax=ax).axis() == window
    assert "boundary" in ax.get_legend_handles_labels()[1]


def test_a_slice_takes_numpys_integers_and_a_row_of_a_table():
    table = TABLE.assign(more=X[::-1, 0])
    model, row = bd.fit(table, Y), table.iloc[0]
    assert bd.plot_boundary(model, table, features=np.int64(1)).get_xlabel() == "texture"
    for at in (row, row[["more"]]):
        title = bd.plot_boundary(model, table, features=(0, 1), at=at).get_title()
        assert title == f"Slice at more = {row.more:.4g}"


def test_a_descents_memory_does_not_grow_with_the_square_of_its_features():
    tracemalloc.start()
    path = bd.gradient_descent(np.eye(10, 500), np.arange(10) % 2, steps=200)
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert len(path) == 201 and held < 10e6
