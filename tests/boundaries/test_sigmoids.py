import numpy as np
import pytest
from scipy.special import expit

import boundaries as bd


@pytest.mark.parametrize("dtype", [float, np.float32, int, np.int16])
def test_sigmoid_saturates_without_a_warning(dtype):
    with np.errstate(all="raise"):
        assert bd.sigmoid(np.array([1000, -1000], dtype=dtype)).tolist() == [1, 0]


def test_sigmoid_keeps_tiny_probabilities():
    assert bd.sigmoid(-40) == pytest.approx(4.248354255291589e-18, rel=1e-15, abs=0)


def test_sigmoid_matches_scipy_and_logit_undoes_it():
    z = np.random.default_rng(0).uniform(-15, 15, 500)
    np.testing.assert_allclose(bd.sigmoid(z), expit(z), rtol=1e-14)
    np.testing.assert_allclose(bd.logit(bd.sigmoid(z)), z, atol=1e-8)


def test_unsigned_integers_do_not_wrap_around():
    assert bd.sigmoid(np.uint8(3)) == pytest.approx(expit(3))


@pytest.mark.parametrize(
    ("z", "y", "loss"),
    [([-1000], [1], 1000), ([1000], [1], 0), ([0, 0], [[0], [1]], np.log(2)), ([np.inf], [1], 0)],
)
def test_log_loss(z, y, loss):
    assert bd.log_loss(z, y) == pytest.approx(loss)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (lambda: bd.sigmoid(np.nan), "NaN"),
        (lambda: bd.sigmoid("high"), "only numbers"),
        (lambda: bd.sigmoid(np.array([1j])), "only numbers"),
        (lambda: bd.sigmoid(np.ma.array([1, 2], mask=[0, 1])), "missing value"),
        (lambda: bd.logit(70), "between 0 and 1"),
        (lambda: bd.log_loss([1, 2], [1]), "Unequal lengths"),
        (lambda: bd.log_loss([], []), "empty"),
        (lambda: bd.log_loss([1], [-1]), "0 and 1"),
    ],
)
def test_bad_input_names_its_cause(call, cause):
    with pytest.raises(ValueError, match=cause):
        call()
