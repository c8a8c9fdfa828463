import numpy as np
import pytest

import boundaries as bd

CONIC = [[1, 0], [0, 1], [2, 0], [0, 2]]


def along(curve):
    """The corners and the points between them, where a chord strays furthest."""
    return np.vstack([curve, (curve[1:] + curve[:-1]) / 2])


@pytest.mark.parametrize("radius", [0.04, 0.3, 1, 1.9])
@pytest.mark.parametrize("sign", [1, -1])
def test_circles_off_centre_in_a_lopsided_window(radius, sign):
    w = sign * np.array([-1, 0.6, 1, 1])
    model = bd.LogisticModel(w, sign * (0.34 - radius**2), CONIC)
    (curve,) = bd.boundary_curves(model, (-2, 3), (-4, 2))
    assert np.abs(np.hypot(*(along(curve) - [0.5, -0.3]).T) - radius).max() < 1e-4 * 5
    np.testing.assert_allclose(curve[0], curve[-1])


def test_axes_in_very_different_units():
    model = bd.LogisticModel([1e6, 1e-10], -1, [[2, 0], [0, 2]])
    (curve,) = bd.boundary_curves(model, (0, 2e-3), (0, 2e5))
    assert np.abs(np.hypot(*(along(curve) / [1e-3, 1e5]).T) - 1).max() < 2e-4
    assert curve.min(axis=0).tolist() == [0, 0]


@pytest.mark.parametrize("seed", range(10))
def test_a_line_is_exact_and_runs_from_edge_to_edge(seed):
    model = bd.LogisticModel(np.random.default_rng(seed).normal(size=2), bd.logit(0.7))
    (ends,) = bd.boundary_curves(model, (-1, 4), (-9, 2), threshold=0.7)
    np.testing.assert_allclose(model.decision_function(ends), bd.logit(0.7), atol=1e-13)
    assert all(np.isclose([x, x, y, y], [-1, 4, -9, 2]).any() for x, y in ends)


def test_a_vertical_line():
    (ends,) = bd.boundary_curves(bd.LogisticModel([-1, 0], 5), (0, 8), (0, 3))
    np.testing.assert_allclose(sorted(ends.tolist(), key=lambda p: p[1]), [[5, 0], [5, 3]])


def test_curves_that_cross_stay_on_the_boundary():
    curves = bd.boundary_curves(bd.LogisticModel([1], 0, [[1, 1]]), (-1, 1.3), (-2, 1.1))
    assert np.abs(np.vstack(curves)).min(axis=1).max() < 1e-4


@pytest.mark.parametrize(("w", "b"), [([0, 0], 0), ([0, 0], -1), ([1, 1], 50)])
def test_no_boundary_in_the_window(w, b):
    assert bd.boundary_curves(bd.LogisticModel(w, b), (0, 4), (0, 3)) == []


def test_bad_input_names_its_cause():
    with pytest.raises(ValueError, match="two features"):
        bd.boundary_curves(bd.LogisticModel([1], 0), (0, 1), (0, 1))
    with pytest.raises(ValueError, match="ylim must be"):
        bd.boundary_curves(bd.LogisticModel([1, 1], 0), (0, 1), (1, 1))
