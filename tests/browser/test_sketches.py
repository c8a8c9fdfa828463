"""Questions that are answered in the picture."""

import pytest
from playwright.sync_api import expect

from tests.browser.controls import drag, place, swipe


def verdict(sketch):
    sketch.get_by_role("button", name="Check").click()
    return expect(sketch.locator(".verdict"))


def why(sketch, place):
    return sketch.locator(".solution .why").nth(place).text_content()


@pytest.mark.parametrize("move", [drag, swipe])
def test_a_line_is_marked_explained_and_remembered(visit, move):
    page = visit("lessons/straight-boundaries/", 360, has_touch=True)
    sketch = page.locator(".sketch").first
    verdict(sketch).to_have_text("Move a purple disc first.")
    move(sketch, (0.2, 0.8), (0.01, 0.79))
    verdict(sketch).to_contain_text(f"Not quite. {why(sketch, -1)}")
    move(sketch, (0.8, 0.6), (0.41, 0.01))
    expect(sketch.locator(".verdict")).to_be_empty()
    verdict(sketch).to_contain_text(f"Not quite. {why(sketch, 1)}")
    move(sketch, (0.01, 0.79), (0.6, 0.1))
    move(sketch, (0.41, 0.01), (0.2, 0.3))
    verdict(sketch).to_contain_text("Right.")
    page.reload()
    expect(sketch.locator("output")).to_have_text("Through (3, 0.5) and (1, 1.5)")
    expect(page.locator(".sketch.done .verdict")).to_contain_text("Right.")


def test_a_point_is_placed_by_keyboard(visit):
    sketch = visit("lessons/straight-boundaries/").locator(".sketch").last
    for key in ["Shift+ArrowRight"] * 2 + ["Shift+ArrowUp", "Enter"]:
        sketch.locator(".grip").press(key)
    expect(sketch.locator(".verdict")).to_contain_text("Not quite.")
    for key in ["ArrowUp", "Enter"]:
        sketch.locator(".grip").press(key)
    expect(sketch.locator(".verdict")).to_contain_text(f"Right. {why(sketch, 0)}")
    expect(sketch.locator(".grip")).to_have_accessible_name("The disc, at 3, 2.2. Arrows move it.")


def test_a_tap_shades_a_side(visit):
    sketch = visit("lessons/curved-boundaries/").locator(".sketch")
    shaded = "side => [[132, 132], [5, 5]].map(at => side.isPointInFill(new DOMPoint(...at)))"
    for at, sides, said in [(0.99, [False, True], "Not quite."), (0.4, [True, False], "Right.")]:
        drag(sketch, (at, at), (at, at))
        assert sketch.locator(".region").evaluate(shaded) == sides
        verdict(sketch).to_contain_text(said)


def test_on_paper_it_is_an_empty_grid(visit):
    page = visit("lessons/thresholds/")
    page.emulate_media(media="print")
    expect(page.locator(".sketch img.only-light")).to_be_visible()
    expect(page.locator(".sketch :is(svg, button, .why):visible")).to_have_count(0)


def test_a_tap_just_inside_a_curve_stays_inside_it(visit):
    sketch = visit("lessons/curved-boundaries/", 360, has_touch=True).locator(".sketch")
    for at, said in [
        ((1.3, 1.3), "Right."),
        ((2.15, 0.1), "Not quite."),
        ((0, -1.85), "Right."),
    ]:
        sketch.page.touchscreen.tap(*place(sketch, (at[0] + 3) / 6, (at[1] + 3) / 6))
        verdict(sketch).to_contain_text(said)


def test_a_line_passes_through_the_last_two_taps(visit):
    sketch = visit("lessons/beyond-two/", 360, has_touch=True).locator(".sketch")
    for x1, x2 in [(0.5, 1.5), (1.5, 2.5)]:  # both are nearest to the first handle
        sketch.page.touchscreen.tap(*place(sketch, x1 / 5, x2 / 5))
    verdict(sketch).to_contain_text("Right.")
