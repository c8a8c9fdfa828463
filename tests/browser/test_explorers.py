"""Each explorer by keyboard and by pointer, with the values that Python gives."""

import numpy as np
import pytest
from playwright.sync_api import expect

import boundaries as bd
from tests.browser.controls import click_end, drag, press, shows, swipe


def explorer(visit, lesson, **options):
    return visit(f"lessons/{lesson}/", **options).locator(".explorer")


def test_score(visit):
    box = explorer(visit, "decision-rule")
    shows(box, score="z = 2 x − 5", boundary="x = 2.50", probability="0.73", right="6 of 6")
    press(box, "threshold t", "ArrowRight", 8)
    shows(box, t="0.9", boundary=f"x = {(bd.logit(0.9) + 5) / 2:.2f}", right="5 of 6")
    press(box, "weight w", "ArrowLeft", 20)
    shows(box, score="z = −5", boundary="none", right="3 of 6")
    click_end(box, "weight w", 0)
    click_end(box, "bias b", 1)
    shows(
        box, score="z = −6 x + 15", boundary=f"x = {(15 - bd.logit(0.9)) / 6:.2f}", right="0 of 6"
    )


@pytest.mark.parametrize("move", [drag, swipe])
def test_outlier(visit, move):
    box = explorer(visit, "classification", width=360, has_touch=True)
    move(box, (8 / 27, 1.3 / 1.6), (21 / 27, 1.3 / 1.6))
    shows(box, size="20", squares="1 if x ≥ 3.33; 6 right", logistic="1 if x ≥ 2.50; 7 right")
    move(box, (21 / 27, 1.3 / 1.6), (21 / 27, 0.3 / 1.6))
    shows(box, weight="−0.046")
    box.get_by_role("radio", name="benign").press("ArrowLeft")
    press(box, "size", "End")
    slope, intercept = np.polyfit([0, 1, 2, 3, 4, 5, 25], [0, 0, 0, 1, 1, 1, 1], 1)
    shows(box, weight="1.121", squares=f"1 if x ≥ {(0.5 - intercept) / slope:.2f}; 6 right")


def test_line(visit):
    box = explorer(visit, "straight-boundaries")
    drag(box, (3 / 4, 2 / 3.5), (2 / 4, 2 / 3.5))
    shows(box, equation="x₁ + x₂ − 3 = 0", z="1.00", p="0.73, predict 1", d="0.707")
    press(box, "probe x₂", "ArrowLeft", 10)
    shows(box, z="0.00", p="0.50, predict 1", d="0.000")
    press(box, "weight w₂", "ArrowLeft", 10)
    shows(box, equation="x₁ − 3 = 0", d="−1.000", right="4 of 6")

    before = box.locator(".boundary").get_attribute("d")
    assert before.count("198.0 ") >= 5  # upright, three quarters of the way across
    box.get_by_label("Hide the data").press("Space")
    expect(box.locator(".points")).to_have_count(0)
    assert box.locator(".boundary").get_attribute("d") == before
    press(box, "weight w₁", "ArrowLeft", 10)
    shows(box, equation="none", d="none", z="−3.00")


def test_a_tie_in_decimals_goes_to_class_1(visit):
    box = explorer(visit, "straight-boundaries")
    values = {"weight w₁": "0.3", "weight w₂": "0", "bias b": "-0.9", "probe x₁": "3"}
    for label, value in values.items():
        box.get_by_role("slider", name=label).fill(value)
    shows(box, z="0.00", p="0.50, predict 1")


def test_lift(visit):
    box, (X, y) = explorer(visit, "curved-boundaries"), bd.datasets.rings()
    shows(box, curved="z = x₁² + x₂² − 1", flat="z = u₁ + u₂ − 1", right="60 of 60")
    box.get_by_role("button", name="Parabola").click()
    right = (bd.LogisticModel([-1, 1], 1, [[2, 0], [0, 1]]).predict(X) == y).sum()
    shows(box, curved="z = −x₁² + x₂ + 1", right=f"{right} of 60")
    box.get_by_role("button", name="Hyperbola").press("Enter")
    press(box, "weight of u₂", "ArrowRight", 5)
    right = (bd.LogisticModel([2, -1.5], -1, [[2, 0], [0, 2]]).predict(X) == y).sum()
    shows(box, flat="z = 2 u₁ − 1.5 u₂ − 1", right=f"{right} of 60")


def losses(rate):
    X, _, y, _ = bd.datasets.split(*bd.datasets.customers())
    U = ((X - X.mean(axis=0)) / X.std(axis=0)).round(4)
    path = bd.gradient_descent(U, y, rate, 100, bd.LogisticModel([-1, 1], 0))
    return [f"{bd.log_loss(model.decision_function(U), y):.4f}" for model in path]


def test_descent(visit):
    box = explorer(visit, "fitting")
    box.page.clock.install(time=0)
    box.page.reload()
    box.page.clock.pause_at(3600)
    box.get_by_role("button", name="Step").click()
    shows(box, count="1 of 100", loss=losses(1)[1])
    box.get_by_role("button", name="Restart").press("Enter")
    press(box, "learning rate", "ArrowRight")
    box.get_by_role("button", name="Play").press("Space")
    box.page.clock.run_for(500)
    box.get_by_role("button", name="Pause").click()
    box.page.clock.run_for(500)
    shows(box, count="4 of 100", loss=losses(2)[4])


def test_with_reduced_motion_play_goes_straight_to_the_end(visit):
    box = explorer(visit, "fitting", reduced_motion="reduce")
    box.get_by_role("button", name="Play").click()
    assert box.locator("[data-shows=loss]").inner_text() == losses(1)[100]


def test_threshold(visit):
    box = explorer(visit, "thresholds")
    X_train, X, y_train, y = bd.datasets.split(*bd.datasets.wisconsin())
    counts = bd.confusion_matrix(y, bd.fit(X_train, y_train).predict(X, 0.2))
    press(box, "threshold t", "ArrowLeft", 30)
    shows(box, **{name: str(count) for name, count in counts._asdict().items()})
    shows(box, recall=f"{counts.recall:.1%}", precision=f"{counts.precision:.1%}")
    across = float(box.locator(".dot").get_attribute("cx")) / 264 * 1.06 - 0.03
    assert across == pytest.approx(counts.false_positive_rate)
    click_end(box, "threshold t", 1)
    shows(box, tp="0", fp="0", precision="none")
