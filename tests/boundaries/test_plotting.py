import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
from matplotlib.colors import to_rgb
from sklearn.linear_model import LinearRegression, LogisticRegression
from sklearn.model_selection import FixedThresholdClassifier
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from sklearn.tree import DecisionTreeClassifier

import boundaries as bd
from boundaries.plot.drawing import COLOURS, INK

LINE = bd.LogisticModel([1, 1], -3)
X6, Y6 = bd.datasets.six_points()


GRID = np.stack(np.meshgrid(*2 * [np.linspace(0, 1, 201)]), axis=-1).reshape(-1, 2)


def pixels(ax):
    ax.figure.canvas.draw()
    return np.array(ax.figure.canvas.buffer_rgba())[::-1, :, :3] / 255


def painted(ax, points):
    """The class whose tint the rendered picture has at each point."""
    for artist in [*ax.lines, *ax.texts]:
        artist.set_visible(False)
    image = pixels(ax)
    x, y = ax.transData.transform(points).astype(int).T
    inks = 1 - np.array([to_rgb(colour) for colour in COLOURS[:3]])
    return ((1 - image[y, x]) @ (inks.T / np.linalg.norm(inks, axis=1))).argmax(axis=1)


def curves(ax):
    return [line.get_xydata() for line in ax.lines if line.get_color() == INK]


def test_a_vertical_line_has_class_1_on_its_left():
    ax = bd.plot_boundary(bd.LogisticModel([-1, 0], 5), xlim=(0, 8), ylim=(0, 3))
    np.testing.assert_allclose(curves(ax)[0][:, 0], 5)
    assert painted(ax, [[4.8, 1], [5.2, 1]]).tolist() == [1, 0]


@pytest.mark.parametrize(("w", "b", "label"), [([0, 0], 0, 1), ([0, 0], -1, 0), ([1, 2], 99, 1)])
def test_one_region_and_no_curve(w, b, label):
    ax = bd.plot_boundary(bd.LogisticModel(w, b))
    assert curves(ax) == []
    assert [text.get_text() for text in ax.texts] == [f"predict {label}"]
    assert painted(ax, [[-4, -4], [4, 4]]).tolist() == [label, label]


@pytest.mark.parametrize(("threshold", "label"), [(0, 1), (1, 0)])
def test_extreme_thresholds(threshold, label):
    ax = bd.plot_boundary(LINE, threshold=threshold)
    assert curves(ax) == []
    assert painted(ax, [[-4, -4], [4, 4]]).tolist() == [label, label]


@pytest.mark.parametrize("shade", [False, True])
@pytest.mark.parametrize(("sign", "inside"), [(1, 0), (-1, 1)])
def test_flipping_the_circle_swaps_its_sides(sign, inside, shade):
    circle = bd.LogisticModel([sign, sign], -sign, [[2, 0], [0, 2]])
    ax = bd.plot_boundary(circle, xlim=(-2, 3), ylim=(-1.5, 2), shade=shade)
    np.testing.assert_allclose(np.hypot(*curves(ax)[0].T), 1, atol=1e-3)
    assert painted(ax, [[0, 0], [2, 0]]).tolist() == [inside, 1 - inside]


@pytest.mark.parametrize("size", [0.001, 100_000])
def test_margins_are_in_proportion(size):
    plain, scaled = bd.plot_boundary(LINE, X6, Y6), bd.plot_boundary(LINE, X6 * size, Y6)
    np.testing.assert_allclose(scaled.axis(), np.multiply(plain.axis(), size))


def test_integers_give_the_same_picture():
    ints, floats = (bd.plot_boundary(LINE, (2 * X6).astype(kind), Y6) for kind in (int, float))
    assert (pixels(ints) == pixels(floats)).all()


def test_a_dataframe_names_the_axes():
    frame = pd.DataFrame(X6, columns=["age", "salary"])
    model = LogisticRegression().fit(frame, Y6)
    for ax in (bd.plot_boundary(model, frame, Y6), bd.plot_boundary(LINE, frame, Y6)):
        assert (ax.get_xlabel(), ax.get_ylabel()) == ("age", "salary")
    with pytest.raises(ValueError, match="fitted on"):
        bd.plot_boundary(model, frame[["salary", "age"]], Y6)


@pytest.mark.parametrize("labels", [[99, 100, 7], ["b", "c", "a"], ["no", "yes", "yes"]])
@pytest.mark.parametrize(
    "classifier",
    [LogisticRegression(), KNeighborsClassifier(1), SVC(decision_function_shape="ovo")],
)
def test_points_and_regions_agree_in_colour(classifier, labels):
    centres = np.array([[0, 0], [9, 100], [2, 300]])
    X = np.repeat(centres, 9, axis=0) + np.random.default_rng(0).normal(size=(27, 2)) * [0.2, 5]
    y = np.repeat(labels, 9)
    model = make_pipeline(StandardScaler(), classifier).fit(X, y)
    ax = bd.plot_boundary(model, X[9:], y[9:], xlim=(-2, 11), ylim=(-50, 350))  # one class absent
    marks = [line for line in ax.lines if line.get_marker() != "None"]
    assert sum(len(line.get_xdata()) for line in marks) == 18
    for line in marks:
        assert {COLOURS[k] for k in painted(ax, line.get_xydata())} == {line.get_color()}


@pytest.mark.parametrize(
    "classifier",
    [
        KNeighborsClassifier(2),
        DecisionTreeClassifier(max_depth=3, random_state=0),
        FixedThresholdClassifier(LogisticRegression(), threshold=0.9),
    ],
)
def test_regions_follow_predict_even_at_ties(classifier):
    X, y = bd.datasets.moons()
    model = classifier.fit(X, y)
    assert (painted(bd.plot_boundary(model, X), X) == model.predict(X)).mean() > 0.94


def test_a_threshold_moves_a_scikit_learn_boundary():
    model = LogisticRegression().fit(X6, Y6)
    (curve,) = curves(bd.plot_boundary(model, X6, Y6, threshold=0.7))
    np.testing.assert_allclose(model.predict_proba(curve)[:, 1], 0.7)


def test_one_feature_has_a_point_for_a_boundary():
    ax = bd.plot_boundary(bd.LogisticModel([2], -5), *bd.datasets.tumours())
    np.testing.assert_allclose(curves(ax)[0][:, 0], 2.5)
    assert painted(ax, [[2, 0.5], [3, 0.5]]).tolist() == [0, 1]


@pytest.mark.parametrize("style", ["default", "boundaries.course"])
def test_the_legend_is_in_view_and_covers_nothing(style):
    with plt.style.context(style):
        ax = bd.plot_boundary(LINE, X6, Y6)
        pixels(ax)
    box = ax.get_legend().get_window_extent()
    assert 0 <= box.y0 < box.y1 <= ax.xaxis.label.get_window_extent().y0
    assert [line.get_marker() for line in ax.lines[1:]] == ["o", "x"]


CIRCLE = bd.LogisticModel([1, 1], -1, [[2, 0], [0, 2]])
ISLANDS = bd.LogisticModel([-1, 4, -2, 1], -1.5, [[4, 0], [2, 0], [0, 2], [1, 1]])
MOONS, BIRDS = bd.datasets.moons(), bd.datasets.penguins()


@pytest.mark.parametrize("inches", [3.3, 5])
@pytest.mark.parametrize(
    ("model", "data", "afterwards", "named"),
    [
        (LINE, (X6, Y6), {"aspect": "equal", "title": "A title\nof two lines"}, 2),
        (LINE, (X6, Y6), {"xlim": (4, 0), "ylim": (-1, 4)}, 2),
        (LINE, (), {"xlim": (2, 5), "ylim": (2, 5)}, 1),
        (CIRCLE, (), {"xlim": (-2, 2), "ylim": (-2, 2)}, 2),
        (CIRCLE, bd.datasets.rings(), {"aspect": "equal"}, 1),
        (ISLANDS, (), {}, 1),
        (bd.LogisticModel([5, 0], 21), (), {}, 2),  # a narrow strip
        (bd.LogisticModel([2], -5), ([0, 1, 2, 3, 4, 20], Y6), {}, 2),
        (bd.fit(*MOONS, degree=6, l2=1e-6), MOONS, {}, 2),
        (KNeighborsClassifier(1).fit(*MOONS), MOONS, {}, 2),
        (LogisticRegression(max_iter=1000).fit(*BIRDS), BIRDS, {}, 2),
    ],
)
def test_names_lie_in_their_own_regions_and_cover_nothing(model, data, afterwards, named, inches):
    with plt.style.context("boundaries.course"):
        ax = bd.plot_boundary(model, *data, ax=plt.subplots(figsize=(inches, inches))[1])
        ax.set(**afterwards)
        pixels(ax)
    texts = [text for text in ax.texts if text.get_text()]
    assert len(texts) >= named
    for text in texts:
        box = text.get_window_extent()
        assert ax.bbox.count_contains(box.corners()) == 4
        places = ax.transData.inverted().transform(box.p0 + box.size * GRID[::7])
        predicted = model.predict(places[:, : model.n_features_in_])
        assert {f"predict {k}" for k in predicted} == {text.get_text().replace("\n", " ")}
        for line in ax.lines:
            path = line.get_transform().transform_path(line.get_path())
            assert not box.count_contains(path.vertices)
            assert line.get_linestyle() == "None" or not path.intersects_bbox(box, filled=False)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bd.plot_boundary(LINE, np.eye(3), [0, 1, 1]), "takes 2 features, but X has 3"),
        (lambda: bd.plot_boundary(bd.LogisticModel([1] * 9, 0), X6), "make_pipeline"),
        (lambda: bd.plot_boundary(bd.LogisticModel([1] * 3, 0)), r"features=\(0, 1\).*pipeline"),
        (lambda: bd.plot_boundary(bd.LogisticModel([1] * 3, 0), features=(0, 1)), "Give X"),
        (lambda: bd.plot_boundary(LINE, features=(0, 0)), "one column, or two"),
        (lambda: bd.plot_boundary(LINE, features=(0, 1), at={1: 0}), "none that is held"),
        (lambda: bd.plot_boundary(LINE, features=("a", "b")), "no feature 'a'"),
        (lambda: bd.plot_boundary(LINE, names={2: "C"}), "the key 2"),
        (lambda: bd.plot_boundary(LINE, X6, ["No", "Yes"] * 3), "y == 'Yes'"),
        (lambda: bd.plot_boundary(LinearRegression().fit(X6, Y6)), "classes or probabilities"),
        (lambda: bd.plot_boundary(LINE, X6, Y6 + 1), "they are 1, 2"),
        (lambda: bd.plot_boundary(LINE, X6, Y6[1:]), "Unequal lengths"),
        (lambda: bd.plot_boundary(LINE, y=Y6), "give X"),
        (lambda: bd.plot_boundary(LINE, names=["one"]), "2 classes"),
        (lambda: bd.plot_boundary(LogisticRegression()), "fitted"),
        (lambda: bd.plot_boundary(SVC().fit(X6, Y6), threshold=0.7), "predict_proba"),
    ],
)
def test_bad_input_names_its_cause_and_leaves_no_figure(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
    assert plt.get_fignums() == []
