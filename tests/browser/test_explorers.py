"""Each explorer by keyboard and by pointer, with the values that Python gives."""

import re

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.optimize import approx_fprime
from scipy.stats import norm

import boundaries as bd
from tests.browser.controls import click_end, drag, press, shows, swipe


def explorer(visit, lesson, name, **options):
    page = visit(f"lessons/{lesson}/", **options)
    return page.locator(f"[data-explorer={name}]")


def test_score(visit):
    box = explorer(visit, "decision-rule", "score")
    shows(box, score="z = 2 x − 5", boundary="x = 2.50", probability="0.73", right="6 of 6")
    press(box, "threshold t", "ArrowRight", 8)
    shows(box, t="0.9", boundary=f"x = {(bd.logit(0.9) + 5) / 2:.2f}", right="5 of 6")
    press(box, "weight w", "ArrowLeft", 10)
    shows(box, score="z = −5", boundary="none", right="3 of 6")
    click_end(box, "weight w", 0)
    click_end(box, "bias b", 1)
    shows(
        box, score="z = −6 x + 15", boundary=f"x = {(15 - bd.logit(0.9)) / 6:.2f}", right="0 of 6"
    )


@pytest.mark.parametrize("move", [drag, swipe])
def test_outlier(visit, move):
    box = explorer(visit, "classification", "outlier", width=360, has_touch=True)
    move(box, (8 / 27, 1.3 / 1.6), (21 / 27, 1.3 / 1.6))
    shows(box, size="20", squares="1 if x ≥ 3.33; 6 right", logistic="1 if x ≥ 2.50; 7 right")
    move(box, (21 / 27, 1.3 / 1.6), (21 / 27, 0.3 / 1.6))
    shows(box, weight="−0.046")
    box.get_by_role("radio", name="benign").press("ArrowLeft")
    press(box, "size", "End")
    slope, intercept = np.polyfit([0, 1, 2, 3, 4, 5, 25], [0, 0, 0, 1, 1, 1, 1], 1)
    shows(box, weight="1.121", squares=f"1 if x ≥ {(0.5 - intercept) / slope:.2f}; 6 right")


def corners(path):
    return np.array(re.findall(r"(-?[\d.]+) (-?[\d.]+)", path.get_attribute("d")), dtype=float)


def test_surface(visit):
    box = explorer(visit, "straight-boundaries", "surface")
    press(box, "threshold t", "ArrowRight", 8)
    total = 3 + bd.logit(0.9) / 2
    shows(box, score="z = 2 x₁ + 2 x₂ − 6", boundary=f"x₁ + x₂ = {total:.2f}")
    box.get_by_role("button", name="From above").click()
    (left, bottom), _, (right, top), _ = corners(box.locator(".plane"))
    cut = 4 * (corners(box.locator(".boundary")) - [left, bottom]) / [right - left, top - bottom]
    np.testing.assert_allclose(cut.sum(axis=1), total, atol=0.01)
    box.get_by_role("button", name="From the side").click()
    assert np.ptp(corners(box.locator(".boundary")), axis=0).max() < 0.2  # it is seen end on

    box.locator("svg.plot").hover()
    box.page.mouse.down()
    middle = box.locator("svg.plot").bounding_box()
    x, y = middle["x"] + middle["width"] / 2, middle["y"] + middle["height"] / 2
    box.page.mouse.move(x + 90, y + 60, steps=3)
    box.page.mouse.up()
    box.page.mouse.move(x, y)
    shows(box, turn="0", tilt="30")


def test_bowl(visit):
    box, (X, y) = explorer(visit, "curved-boundaries", "bowl"), bd.datasets.rings()
    shows(box, score="z = u − 1", radius="1.00", right="60 of 60")
    press(box, "weight w₁", "End")
    model = bd.LogisticModel([0.6, 1, 1], -1, [[1, 0], [2, 0], [0, 2]])
    (circle,) = bd.boundary_curves(model, (-2, 2), (-2, 2))
    right = np.sum(model.predict(X) == y)
    shows(box, radius=f"{np.ptp(circle[:, 0]) / 2:.2f}", right=f"{right} of 60")
    press(box, "bias b", "End")
    shows(box, radius="no boundary", right="30 of 60")
    expect(box.locator(".boundary")).to_have_attribute("d", "")


def test_landscape(visit):
    box = explorer(visit, "likelihood", "landscape")
    x, y = np.array([-3, -2, -1, -0.5, 0.5, 1, 2, 3]), np.array([0, 0, 1, 0, 1, 0, 1, 1])
    drag(box, (2 / 8, 10 / 12), (0.5 / 8, 11 / 12))
    box.get_by_role("checkbox").check()
    path = bd.gradient_descent(x, y, 0.5, 200, start=bd.LogisticModel([-3.5], 5))
    first, last = (bd.log_loss(model.decision_function(x), y) for model in (path[0], path[-1]))
    shows(box, w="−3.5", b="5", loss=f"{first:.2f}", end=f"{last:.2f}", lowest=f"{last:.2f}")

    def squared(at):
        return np.mean((bd.sigmoid(at[0] * x + at[1]) - y) ** 2)

    box.get_by_role("radio", name="squared").check()
    steepness = np.linalg.norm(approx_fprime([-3.5, 5], squared))
    shows(box, loss=f"{squared([-3.5, 5]):.2f}", slope=f"{steepness:.3f}")


def test_clouds(visit):
    box = explorer(visit, "best-boundary", "clouds")
    press(box, "spread up", "ArrowLeft", 10)
    best, fitted = (box.locator(f"[data-shows={name}]") for name in ("best", "fitted"))

    def share(readout):
        return float(readout.text_content().rstrip("%")) / 100

    assert share(best) == pytest.approx(norm.cdf(-np.hypot(2.5, 0.5) / 2), abs=0.002)
    assert share(best) <= share(fitted) < share(best) + 0.02
    drag(box, (0.65, 0.55), (0.4, 0.5))
    for name in ("spread up", "spread across"):
        press(box, name, "End")
    shows(box, m1="−1", m2="0")
    edge = np.log(9) / (1 / 2 - 1 / 18)  # the squared radius at which the densities are equal
    assert share(best) == pytest.approx((np.exp(-edge / 2) + 1 - np.exp(-edge / 18)) / 2, abs=0.002)
    assert share(fitted) > 0.35
    box.get_by_role("radio", name="2").check()
    assert share(fitted) < share(best) + 0.03


def test_shares(visit):
    box, cut = explorer(visit, "rare-classes", "shares"), 1 + np.log(9) / 2
    found, false = 0.1 * norm.sf(cut, loc=2), 0.9 * norm.sf(cut)
    shows(box, cut=f"x = {cut:.2f}", recall=f"{found / 0.1:.1%}")
    shows(box, precision=f"{found / (found + false):.1%}", accuracy=f"{found + 0.9 - false:.1%}")
    press(box, "weight r", "ArrowRight", 3)
    shows(box, r="9", cut="x = 1.00", recall=f"{norm.cdf(1):.1%}")


def test_sheaf(visit):
    box = explorer(visit, "uncertainty", "sheaf")
    press(box, "points n", "ArrowRight", 2)
    box.get_by_role("checkbox").check()
    expect(box.locator("svg svg .axes")).to_have_count(19)
    X, y = (
        np.array(v)[:160]
        for v in box.locator("script").evaluate("s => (d => [d.X, d.y])(JSON.parse(s.text))")
    )
    model = bd.fit(X, y)
    V = bd.covariance(model, X)
    shows(box, weight=f"{model.w[0]:.2f}", se=f"{np.sqrt(V[0, 0]):.2f}")
    size = float(box.locator("svg svg").get_attribute("width"))
    edge = (corners(box.locator(".band")) / size * 7 - 3.5) * [1, -1]
    rows = np.column_stack([edge, np.ones(len(edge))])[np.abs(edge).max(axis=1) < 3.5]
    standard = np.abs(rows @ [*model.w, model.b]) / np.sqrt(np.sum(rows @ V * rows, axis=1))
    np.testing.assert_allclose(standard, 1.96, atol=0.05)


def test_units(visit):
    box = explorer(visit, "other-boundaries", "units")
    expect(box.locator("[data-shows=right]")).not_to_have_text("40 of 40")
    box.get_by_role("button", name="Show one answer").click()
    shows(box, angle1="45", offset2="0.7", right="40 of 40")


def test_line(visit):
    box = explorer(visit, "straight-boundaries", "line")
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
    box = explorer(visit, "straight-boundaries", "line")
    values = {"weight w₁": "0.6", "weight w₂": "0", "bias b": "-1.8", "probe x₁": "3"}
    for label, value in values.items():
        box.get_by_role("slider", name=label).fill(value)
    shows(box, z="0.00", p="0.50, predict 1")


def test_lift(visit):
    box, (X, y) = explorer(visit, "curved-boundaries", "lift"), bd.datasets.rings()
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
    # On the real clock. Playwright's fake one also replaces the timers of Material's own script,
    # which then throws now and again.
    box = explorer(visit, "fitting", "descent")
    box.get_by_role("button", name="Step").click()
    shows(box, count="1 of 100", loss=losses(1)[1])
    box.get_by_role("button", name="Restart").press("Enter")
    press(box, "learning rate", "ArrowRight")
    pause_after_four = """box => new MutationObserver((_, watcher) => {
      if (box.querySelector('[data-shows=count]').textContent !== '4 of 100') return;
      watcher.disconnect();
      box.querySelector('[name=play]').click();
    }).observe(box, {childList: true, subtree: true})"""
    box.evaluate(pause_after_four)
    box.get_by_role("button", name="Play").press("Space")
    shows(box, count="4 of 100")
    box.page.wait_for_timeout(400)  # three more steps' worth
    shows(box, rate="2", count="4 of 100", loss=losses(2)[4])


def test_with_reduced_motion_play_goes_straight_to_the_end(visit):
    box = explorer(visit, "fitting", "descent", reduced_motion="reduce")
    box.get_by_role("button", name="Play").click()
    assert box.locator("[data-shows=loss]").inner_text() == losses(1)[100]


def test_threshold(visit):
    box = explorer(visit, "thresholds", "threshold")
    X_train, X, y_train, y = bd.datasets.split(*bd.datasets.wisconsin())
    counts = bd.confusion_matrix(y, bd.fit(X_train, y_train).predict(X, 0.2))
    press(box, "threshold t", "ArrowLeft", 30)
    shows(box, **{name: str(count) for name, count in counts._asdict().items()})
    shows(box, recall=f"{counts.recall:.1%}", precision=f"{counts.precision:.1%}")
    across = float(box.locator(".dot").get_attribute("cx")) / 264 * 1.06 - 0.03
    assert across == pytest.approx(counts.false_positive_rate)
    click_end(box, "threshold t", 1)
    shows(box, tp="0", fp="0", precision="none")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_mouse_can_double_all_three_parameters(visit, width):
    box = explorer(visit, "straight-boundaries", "line", width=width)
    mouse = box.page.mouse
    for label, wanted in [("weight w₁", "2"), ("weight w₂", "2"), ("bias b", "-6")]:
        slider = box.get_by_role("slider", name=label)
        slider.hover()
        track = slider.bounding_box()
        mouse.down()
        for pixel in range(int(track["width"]) // 2):
            x = track["x"] + track["width"] // 2 + (-pixel if wanted[0] == "-" else pixel)
            mouse.move(round(x), track["y"] + track["height"] / 2)
            if slider.input_value() == wanted:
                break
        mouse.up()
    shows(box, equation="2 x₁ + 2 x₂ − 6 = 0", z="4.00", d="1.414")


def test_a_finger_can_type_any_value(visit):
    box = explorer(visit, "straight-boundaries", "line", width=360, has_touch=True)
    field = box.get_by_role("textbox", name="bias b")
    typed = {"−6": "−6", "-2,4": "−2.4", "b = 1 1/5": "1.2", "99": "9", "0.43": "0.4", "x": "0.4"}
    for text, value in typed.items():
        field.tap()
        box.page.keyboard.type(text)
        field.blur()
        shows(box, b=value)
    shows(box, equation="x₁ + x₂ + 0.4 = 0")
    field.tap()
    box.page.keyboard.type("1\n2\n")
    shows(box, b="2")

    box = explorer(visit, "fitting", "descent", width=360, has_touch=True)
    for text, value in {"0.1": "0.1", "5": "5", "35": "40"}.items():
        box.get_by_role("textbox", name="learning rate").fill(text)
        box.page.keyboard.press("Enter")
        shows(box, rate=value)


def test_a_regions_name_stands_in_it_clear_of_the_boundary(visit):
    box = explorer(visit, "curved-boundaries", "lift")
    names = """box => [...box.querySelectorAll('.plot svg text')].map(text => {
      const {x, y, width, height} = text.getBBox();
      const one = text.parentNode.querySelector('.region.class-1');
      const sides = new Set();
      for (let u = 0; u <= 8; u++) for (const v of [0.2, 0.5, 0.8])
        sides.add(+one.isPointInFill(new DOMPoint(x + width * u / 8, y + height * v)));
      return [text.textContent, [...sides].map(side => `predict ${side}`).join()];
    })"""
    seen = []
    for shape in ("Circle", "Ellipse", "Parabola", "Hyperbola"):
        box.get_by_role("button", name=shape).click()
        for _ in range(5):
            seen += box.evaluate(names)
            press(box, "weight of u₂", "ArrowLeft", 3)
    assert len(seen) > 50 and [pair for pair in seen if pair[0] != pair[1]] == []


def test_a_dragged_bird_is_fitted_again(visit):
    box = explorer(visit, "fitting", "birds")
    data = box.locator("script").evaluate("script => JSON.parse(script.text)")
    length, depth = data["X"][0]
    circled = [float(field.input_value()) for field in box.get_by_role("textbox").all()]
    drag(box, ((length - 32) / 25, (depth - 14.5) / 7.5), ((52 - 32) / 25, (16 - 14.5) / 7.5))
    U = (np.array([[52, 16], *data["X"][1:-1], circled]) - data["mean"]) / data["spread"]
    p = bd.fit(U, data["y"], l2=data["l2"]).predict_proba(U)[0, 1]
    shows(box, across="52", up="16", chance=f"{p:.0%} Chinstrap")
