"""A lesson on a projector, and its parts on their own."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.controls import answer, barriers, click_end, drag, shows
from tests.support import DOCS, LESSONS, url_of

LESSON = "lessons/straight-boundaries/"
SLIDE_FAULTS = (Path(__file__).parent / "slide_faults.js").read_text("utf-8").rstrip(";\n")
# All that a lesson shows before any fold is opened.
PARTS = ":is(article, .admonition) > :is(p, ul, ol, table), .equation, figure, .printed, .displayed"
PARTS += ", .explorer, .quiz, .exercise, .solution > details > summary, .snippet pre > code"
UNFOLDED = """all => window.seen = new Map(all.flatMap(part =>
  part.matches('code') && [...part.childNodes].some(node => node instanceof Comment)
    ? [...part.children] : part).map(part => [part, 0]))"""
EVERY_SLIDE = f"""async () => {{
  const faults = [], look = (\n{SLIDE_FAULTS});
  const count = +document.querySelector('.presenter [role]').textContent.split(' ').pop();
  for (let i = 0; i < count; i++) {{
    faults.push(...await look());
    for (const [part, times] of seen) seen.set(part, times + part.checkVisibility());
    const sketch = document.querySelector('.sketch.on-slide');
    if (sketch) {{
      const why = sketch.querySelector('.why').cloneNode(true);
      sketch.querySelector('.verdict').append('Right. ', why);
      faults.push(...await look());
    }}
    document.querySelector('.presenter [aria-label=Next]').click();
  }}
  const others = [...seen].filter(([, times]) => times !== 1);
  const said = ([part, times]) => `${{part.textContent.slice(0, 50)}} is on ${{times}}`;
  return [...faults, ...others.map(said)];
}}"""
ALONE = """[
  document.documentElement.scrollHeight - innerHeight,
  document.documentElement.scrollWidth - innerWidth,
  document.querySelectorAll('header, nav, .colophon').length,
]"""


def present(page):
    page.locator(".tools summary").click()
    page.get_by_role("button", name="Present").click()
    expect(page.locator(".presenter")).to_be_visible()
    return page


def step_to(page, selector):
    for _ in range(99):
        if (part := page.locator(f"{selector}.on-slide")).count():
            return part
        page.keyboard.press("PageDown")
    pytest.fail(f"No slide is {selector}")


@pytest.mark.parametrize("lesson", LESSONS, ids=url_of)
def test_each_part_is_on_one_slide_which_fits_and_the_back_row_can_read(visit, lesson):
    page = visit(url_of(lesson), python=False)
    page.set_viewport_size({"width": 1024, "height": 768})
    page.locator(f":is({PARTS}):visible").evaluate_all(UNFOLDED)
    assert present(page).evaluate(EVERY_SLIDE) == []


def test_a_lecture_from_start_to_finish(visit):
    page = visit(LESSON)
    answer(page.locator("[data-name$='#new-ring']"))
    page.locator("div.solution summary").first.click()
    place = present(page).locator(".presenter").get_by_role("status")
    for key, number in [("ArrowRight", 2), (" ", 3), ("PageDown", 4), ("PageUp", 3), ("Home", 1)]:
        page.keyboard.press(key)
        expect(place).to_have_text(re.compile(f"^{number} of"))
    expect(page.locator("h1")).to_be_visible()

    quiz = step_to(page, "[data-name$='#new-ring']")
    expect(quiz.get_by_role("status")).to_be_empty()  # not last night's answer
    answer(quiz)
    expect(quiz.get_by_role("status")).to_contain_text("Right.")
    assert barriers(page) == []

    box = step_to(page, "[data-explorer=line]")
    drag(box, (3 / 4, 2 / 3.5), (2 / 4, 2 / 3.5))
    shows(box, d="0.707")
    click_end(box, "bias", 1)
    page.keyboard.press("ArrowRight")  # a clicker's, though the slider has the focus
    expect(box).to_be_hidden()
    answer(quiz := step_to(page, "[data-name$='#distance']"))
    expect(quiz.get_by_role("status")).to_contain_text("Right.")
    expect(page.locator("article")).to_be_focused()
    page.keyboard.press("ArrowRight")
    expect(quiz).to_be_hidden()

    problem = step_to(page, "div.solution")
    expect(problem.locator("p").first).to_be_hidden()
    page.keyboard.press("Escape")
    expect(page.locator(".presenter, .on-slide")).to_have_count(0)
    expect(page.locator("div.solution").first).to_be_in_viewport()


def test_an_exercise_starts_unsolved_shows_its_picture_and_keeps_the_teachers_code(visit, runtime):
    page = visit(LESSON + "#exercise-1")
    page.set_viewport_size({"width": 1024, "height": 768})
    code = page.locator(".exercise textarea")
    starter = code.input_value()
    code.fill("last night")
    expect(present(page).locator(".on-slide textarea")).to_have_value(starter)
    code.fill("")
    code.press_sequentially("w, b = [-1, 1], 0.5")
    page.locator(".on-slide [name=run]").click()
    expect(page.locator(".on-slide .feedback")).to_contain_text("Right. All")
    expect(page.locator(".on-slide .feedback svg.plot")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Close").click()
    expect(code).to_have_value("last night")
    expect(page.locator(".exercise .solved")).to_be_empty()


def test_on_a_phone_buttons_turn_the_slides(visit):
    page = present(visit(LESSON, 360, has_touch=True, is_mobile=True))
    page.get_by_role("button", name="Next", exact=True).tap()
    expect(page.locator(".on-slide svg.plot")).to_be_in_viewport(ratio=0.99)
    page.get_by_role("button", name="Close").tap()
    expect(page.locator(".masthead")).to_be_visible()


def test_a_figure_has_a_link_and_a_readable_file(visit, address):
    figure = visit(LESSON).locator("figure:visible").first
    links = figure.page.locator(".snippet .links:visible").first
    expect(links).to_have_css("opacity", "0")
    figure.hover()
    expect(links).to_have_css("opacity", "1")
    with figure.page.expect_download() as saving:
        figure.page.get_by_role("link", name="Save").first.click()
    assert saving.value.suggested_filename == "straight-boundaries-by-hand.svg"
    assert "<svg" in saving.value.path().read_text("utf-8")
    for kind, shown in [("figure", "figure"), ("explorer", ".explorer")]:
        link = figure.page.get_by_role("link", name=f"Link to this {kind}").last
        other = visit(LESSON + link.get_attribute("href"))
        expect(other.locator(f":target:is({shown}), :target {shown}")).to_be_in_viewport()


def test_each_explorer_works_alone_in_the_frame_that_teachers_are_given(visit, address, site):
    page, names = visit("404.html", 700), sorted(path.name for path in site.glob("embed/*"))
    (tag,) = re.findall("<iframe.*", (DOCS / "teaching.md").read_text("utf-8"))
    assert {"birds", "playground", "ruler-rings"} <= set(names)
    for name in names:
        page.set_content(
            "<body style='margin: 0'>" + tag.replace("ADDRESS", f"{address}embed/{name}/")
        )
        frame = page.frames[1]
        before = frame.locator("svg.plot").first.inner_html()
        control = frame.locator("[type=range], .grip[tabindex]").first
        control.press("End" if control.get_attribute("type") else "ArrowLeft")
        assert name == "descent" or frame.locator("svg.plot").first.inner_html() != before, name
        assert frame.evaluate(ALONE) == [0, 0, 0], name


def test_each_lesson_has_a_card_with_its_own_picture(visit, address):
    cards = visit("").locator(".cards li")
    pictures = cards.locator("img.only-light").evaluate_all("all => all.map(image => image.src)")
    assert len(set(pictures)) == len(LESSONS)
    cards.nth(1).click()
    expect(cards.page).to_have_url(address + "lessons/sigmoid/")
