"""The browser's mathematics against the Python package's, on generated cases."""

from functools import partial

import numpy as np

import boundaries as bd
from tests.web import node

javascript = partial(node.javascript, [f"maths/{name}.js" for name in ("model", "fit", "contour")])


def test_scores_probabilities_and_predictions():
    random, cases = np.random.default_rng(0), []
    for i in range(200):
        # Small whole numbers make many ties, and a zero weight makes a vertical line.
        w = random.integers(-2, 3, 2) if i % 2 else random.normal(size=2) * 10.0 ** (i % 7 - 3)
        powers = random.integers(0, 4, (2, 2)).tolist() if i % 3 == 0 else None
        model = {"w": w.tolist(), "b": int(random.integers(-3, 4)), "powers": powers}
        cases.append([model, random.integers(-3, 4, (9, 2)).tolist(), [0.5, 0.5, 0, 1, 0.7][i % 5]])
    cases.append([{"w": [1, 0], "b": 0, "powers": None}, [[-1e-17, 0], [0, 0], [-1000, 0]], 0.5])
    answers = javascript(
        "([model, X, t]) => X.map(x => [m.score(model, x), m.sigmoid(m.score(model, x)), "
        "m.predict(model, x, t)])",
        cases,
    )
    for (parts, X, t), answer in zip(cases, answers, strict=True):
        model, (z, p, predicted) = bd.LogisticModel(**parts), np.transpose(answer)
        np.testing.assert_allclose(z, model.decision_function(X), rtol=1e-12, atol=1e-12)
        np.testing.assert_allclose(p, model.predict_proba(X)[:, 1], rtol=1e-9)
        assert (predicted == model.predict(X, t)).all()
    assert sum(z == 0 for answer in answers for z, _, _ in answer) > 30


def test_fits_and_separation():
    random, cases = np.random.default_rng(1), []
    for seed in range(150):
        X, y = bd.datasets.moons(int(random.integers(6, 200)), seed)
        X = X.round() if seed % 4 == 0 else X  # ties and repeated points
        cases.append([X.tolist(), y.tolist(), 1 + seed % 6, [0, 0, 1e-6, 0.01, 10][seed % 5]])
    cases.append([[[0], [1], [1], [2]], [0, 0, 1, 1], 1, 0])
    cases.append([[[1, 0], [1, 1], [1, 2], [0, 1], [2, 1]], [0, 1, 0, 0, 1], 1, 0])
    along, mixed = np.arange(-4, 5) / 2, [0, 1, 0, 0, 1, 0, 1, 1, 0]
    for across, up in [
        (along, along),
        (along, 1 - along / 2),
        (0 * along, along),
        (along, along**2),
    ]:
        cases += [[np.c_[across, up].tolist(), mixed, degree, 0] for degree in (1, 2)]
    answers = javascript("one => m.fit(...one)", cases)

    for case, answer in zip(cases, answers, strict=True):
        try:
            model = bd.fit(*case)
        except bd.SeparationError:
            assert answer == "separable", case
            continue
        except ValueError as refusal:  # the page shows one of the many, and says so
            assert "Many weights" in str(refusal) and answer["oneOfMany"], case
            continue
        terms = np.column_stack([np.ones(len(case[1])), model.terms(case[0])])
        free = case[3] == 0 and np.linalg.matrix_rank(terms) < terms.shape[1]
        assert (answer["oneOfMany"], answer["powers"]) == (free, model.powers.tolist())
        expected = np.r_[model.b, model.w]
        np.testing.assert_allclose([answer["b"], *answer["w"]], expected, rtol=1e-5, atol=1e-6)
    assert 10 < answers.count("separable") < 60


def test_a_traced_circle_is_round_and_off_centre():
    ((ring,),) = javascript(
        "() => m.outlines((u, v) => 0.04 - (u - 0.3) ** 2 - (v - 0.6) ** 2)", [0]
    )
    np.testing.assert_allclose(np.hypot(*(np.array(ring) - [0.3, 0.6]).T), 0.2, atol=2e-4)
    assert np.hypot(*np.diff(ring, axis=0).T).max() < 0.02  # and its points are in order
