"""Pictures of statsmodels results and plain functions, and of slices that could exist."""

from types import SimpleNamespace

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import polars as pl
import pytest
import statsmodels.api as sm
import statsmodels.formula.api as smf
from sklearn.cluster import KMeans
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer, PolynomialFeatures, StandardScaler

import boundaries as bd
from boundaries.plot.pictures import of_boundary

RANDOM = np.random.default_rng(1)
LOANS = pd.DataFrame(
    {
        "income": RANDOM.uniform(1, 100, 300),
        "debt": RANDOM.uniform(0, 1, 300),
        "own": RANDOM.choice([1, 2, 7], 300, p=[0.3, 0.25, 0.45]),
        "town": RANDOM.choice(["east", "west"], 300, p=[0.7, 0.3]),
        "note": RANDOM.choice(["a", None], 300),
    }
)
Z = 0.08 * LOANS.income - 5 * LOANS.debt + 2 * (LOANS.own == 7) - 2
LOANS["B"] = RANDOM.random(300) < bd.sigmoid(Z)
LOANS = LOANS.assign(y=LOANS.B.astype(int), word=np.where(LOANS.B, "yes", "no"))
TWO = LOANS[["income", "debt"]]
HEART, ILL = bd.datasets.heart()
DUMMIES = pd.get_dummies(pd.DataFrame(HEART).drop(columns="vessels").replace("", np.nan))
AXES = ("age", "peak_heart_rate")


def on_the_line(picture, **held):
    return pd.DataFrame(np.vstack(picture.boundary), columns=list(TWO)).assign(**held)


def called(picture, income, debt):
    """The name of the class that the picture gives to a place."""
    last = len(picture.predicted) - 1
    column, row = (
        round(a.share(v) * last) for a, v in zip(picture.axes, (income, debt), strict=True)
    )
    return picture.names[picture.predicted[row, column]]


def held(picture):
    return dict(each.split(" = ") for each in picture.held.values())


@pytest.mark.parametrize(
    ("formula", "others"),
    [
        ("y ~ income + debt + C(own)", {"own": 7}),
        ("y ~ np.log(income) * debt + town", {"town": "east"}),
        ("y ~ bs(income, df=4) + I(debt ** 2)", {}),
    ],
)
def test_a_formula_is_asked_itself_on_the_whole_table(formula, others):
    result = smf.logit(formula, LOANS).fit(disp=0)
    picture = of_boundary(result, LOANS, LOANS.y)
    assert held(picture) == {name: str(value) for name, value in others.items()}
    line = on_the_line(picture, **others)
    line = line[line.income.between(LOANS.income.min(), LOANS.income.max())]
    np.testing.assert_allclose(result.predict(line), 0.5, atol=2e-3)


@pytest.mark.parametrize(("label", "yes"), [("B", "True"), ("word", "yes"), ("C(y)", "1")])
def test_a_glm_that_models_the_first_class_is_drawn_the_right_way_round(label, yes):
    result = smf.glm(f"{label} ~ income + debt", LOANS, family=sm.families.Binomial()).fit()
    assert result.params["income"] < 0
    picture = of_boundary(result, LOANS, LOANS.get(label, LOANS.y), threshold=0.8)
    assert called(picture, 95, 0.05) == yes == picture.names[1]
    np.testing.assert_allclose(result.predict(on_the_line(picture)), 0.2, atol=1e-3)


@pytest.mark.parametrize("first", [True, False])
@pytest.mark.parametrize("given", ["with", "without", "nothing"])
@pytest.mark.parametrize("kind", [pd.DataFrame, np.array])
def test_a_result_without_a_formula_has_its_constant_anywhere(first, given, kind):
    table = sm.add_constant(kind(TWO), prepend=first)
    result = sm.Probit(LOANS.y, table).fit(disp=0)
    X = {"with": table, "without": kind(TWO), "nothing": None}[given]
    picture = of_boundary(result, X, xlim=(0, 100), ylim=(0, 1))
    line = sm.add_constant(on_the_line(picture), prepend=first)
    np.testing.assert_allclose(result.predict(line), 0.5, atol=1e-3)


def test_three_classes_from_statsmodels():
    X, species = bd.datasets.penguins()
    result = sm.MNLogit(species, sm.add_constant(X)).fit(disp=0)
    picture = of_boundary(result, X, species)
    bills = [(36, 19), (51, 19), (48, 14)]
    assert [called(picture, *bill) for bill in bills] == ["Adelie", "Chinstrap", "Gentoo"]


def chance(X):
    return bd.sigmoid(0.08 * X[:, 0] - 5 * X[:, 1] - 1)


@pytest.mark.parametrize(
    "model",
    [
        chance,
        SimpleNamespace(predict=lambda X: chance(X)[:, None].astype(np.float32)),
        lambda X: np.column_stack([1 - chance(X), chance(X)]),
        STEEP := lambda X: bd.sigmoid(1e5 * bd.logit(chance(X))),
        lambda X: np.where(chance(X) >= 0.5, "yes", "no"),
    ],
)
def test_a_function_gives_probabilities_or_classes(model):
    labels = LOANS.y if model is STEEP else LOANS.word
    picture = of_boundary(model, TWO.to_numpy(), labels)
    assert called(picture, 95, 0.05) == str(labels.max())
    np.testing.assert_allclose(chance(np.vstack(picture.boundary)), 0.5, atol=0.01)


@pytest.mark.parametrize(
    ("model", "said"),
    [
        (lambda X: X[:, 0] - X[:, 1], "give their sigmoid"),
        (lambda X: X[0] > X[1], r"X\[:, 0\]"),
        (lambda X: np.where(X[:, 0] > 0, 0.3, np.nan), "Give xlim"),
        (np.array([1, 2]), "This is a ndarray"),
        (smf.logit("y ~ income", LOANS).fit(disp=0), "needs X"),
    ],
)
def test_what_is_no_classifier_is_refused(model, said):
    with pytest.raises(ValueError, match=said):
        bd.plot_boundary(model)


def test_a_model_that_contradicts_its_labels_is_named():
    with pytest.warns(UserWarning, match="contradicts y.*probability of 'no'"):
        bd.plot_boundary(lambda X: 1 - chance(X), TWO.to_numpy(), LOANS.word)
    with pytest.warns(UserWarning, match="contradicts y"):
        bd.plot_boundary(smf.logit("y ~ income + debt", LOANS).fit(disp=0), LOANS, ~LOANS.B)
    with pytest.raises(ValueError, match=r"gives \[False, True\], but y holds \['no', 'yes'\]"):
        bd.plot_boundary(lambda X: chance(X) > 0.5, TWO.to_numpy(), LOANS.word)


@pytest.mark.parametrize("frame", [pd.DataFrame, pl.DataFrame])
def test_rows_reach_a_model_in_the_type_that_they_came_in(frame):
    X = frame({"a": np.float32(TWO.income), "b": np.array(TWO.debt), "town": list(LOANS.town)})
    X = frame(
        {name: X[name] for name in X.columns} | {"n": np.array(LOANS.own), "B": np.array(LOANS.B)}
    )
    kinds = set()

    def model(table):
        kinds.add((type(table), *map(str, table.dtypes)))
        return np.asarray(table["a"] > 40)

    bd.plot_boundary(model, X, LOANS.y, features=("a", "b"))
    assert kinds == {(frame, *map(str, X.dtypes))}


def test_single_precision_and_a_pipeline_fitted_on_polars():
    X = TWO.to_numpy(np.float32)
    assert of_boundary(KMeans(3, random_state=0).fit(X), X).names == ["0", "1", "2"]
    X = pl.DataFrame(TWO.to_dict("list"))
    double = FunctionTransformer(lambda table: table.select(pl.all() * 2))
    model = make_pipeline(double, LogisticRegression()).fit(X, LOANS.y)
    assert called(of_boundary(model, X, LOANS.y), 95, 0.05) == "1"


def test_the_default_window_stops_where_a_logarithm_does():
    X = [[1, 1], [100, 100]]
    model = make_pipeline(FunctionTransformer(np.log), LogisticRegression()).fit(X, [0, 1])
    for low, high in (axis.limits for axis in of_boundary(model, X, [0, 1]).axes):
        assert 0 < low < 1 and high == pytest.approx(109.9)


def test_no_shade_crosses_to_the_class_that_is_not_predicted():
    model = FixedThresholdClassifier(LogisticRegression(), threshold=0.2).fit(TWO, LOANS.y)
    picture = of_boundary(model, TWO, LOANS.y, shade=True)
    for kind, _, rings in picture.regions:
        p = model.predict_proba(pd.DataFrame(np.vstack(rings), columns=list(TWO)))[:, 1]
        assert p.min() > 0.19 if kind else p.max() < 0.21
    assert "predict and predict_proba disagree" in picture.note()


@pytest.fixture(scope="module")
def heart():
    return make_pipeline(StandardScaler(), LogisticRegression()).fit(DUMMIES, ILL)


@pytest.mark.parametrize(
    "at", [{}, {"scan_reversible": 1}, {"sex_male": 0, "chest_pain_typical": 1}]
)
def test_each_category_of_a_slice_has_one_value(heart, at):
    row = held(of_boundary(heart, DUMMIES, ILL, features=AXES, at=at))
    assert all(row[name] == str(value) for name, value in at.items())
    for category in (name for name, cells in HEART.items() if cells.dtype.kind == "U"):
        assert sum(int(row[name]) for name in row if name.startswith(f"{category}_")) == 1


def test_columns_that_go_together_are_still_held_at_their_medians_where_they_can_be():
    X = DUMMIES[["age", "sex_male", "exercise_angina_yes", "scan_reversible", "st_slope_flat"]]
    picture = of_boundary(bd.LogisticModel([1] * 5, 0), X, features="age")
    assert held(picture) == {name: f"{X[name].median():g}" for name in X.columns[1:]}


def test_by_default_each_category_has_its_commonest_value_even_beside_gaps():
    X = pd.get_dummies(pd.DataFrame({"x": Z, "own": LOANS.own.astype(str).mask(Z.index < 3)}))
    assert X.iloc[:, 1:].sum(axis=1).min() == 0
    picture = of_boundary(bd.LogisticModel([1] * 4, 0), X, features="x")
    assert held(picture) == {"own_1": "0", "own_2": "0", "own_7": "1"}


@pytest.mark.parametrize(
    ("options", "said"),
    [
        ({"at": {"scan_reversible": 1, "scan_normal": 1}}, "No row of X is like"),
        ({"at": {"sex_male": 0, "sex_female": 0}}, "No row of X is like"),
        ({"features": ("age", "sex_male")}, "cannot go on an axis"),
    ],
)
def test_a_slice_through_no_row_is_refused(heart, options, said):
    with pytest.raises(ValueError, match=said):
        bd.plot_boundary(heart, DUMMIES, **{"features": AXES} | options)


@pytest.mark.parametrize(
    "third",
    [
        (TWO.income - 50) ** 2,
        np.log(TWO.income),
        TWO.income * LOANS.y,
        TWO.income - 30 * TWO.debt,
    ],
)
def test_a_column_that_follows_from_the_axes_cannot_be_held(third):
    X = TWO.assign(third=third, flag=LOANS.y)
    with pytest.raises(ValueError, match=r"'third' cannot be held still.*pipeline"):
        bd.plot_boundary(bd.LogisticModel([1] * 4, 0), X, features=(0, 1))


def test_powers_that_were_made_beforehand_are_refused_when_scaled_too():
    U = StandardScaler().fit_transform(PolynomialFeatures(3, include_bias=False).fit_transform(TWO))
    with pytest.raises(ValueError, match="cannot be held still"):
        bd.plot_boundary(LogisticRegression().fit(U, LOANS.y), U, features=(0, 1))


@pytest.mark.parametrize("style", ["default", "boundaries.course"])
def test_every_held_value_is_inside_the_figure(heart, style):
    with plt.style.context(style):
        ax = bd.plot_boundary(heart, DUMMIES, ILL, features=AXES)
        ax.figure.canvas.draw()
    assert all(f"{name} = " in ax.get_title() for name in DUMMIES if name not in AXES)
    assert ax.figure.bbox.count_contains(ax.title.get_window_extent().corners()) == 4
