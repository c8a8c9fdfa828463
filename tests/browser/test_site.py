"""Every page, as readers meet it."""

import gzip
import re

import pytest
from playwright.sync_api import expect

from tests.browser.controls import barriers
from tests.serving import ROOT
from tests.support import LABS, PAGES, url_of

URLS = [url_of(page) for page in PAGES + LABS]
UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
LOAD_FIGURES = """Promise.all([...document.images].filter(image => image.checkVisibility())
    .map(image => { image.loading = 'eager'; return image.decode(); }))"""
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
PROSE = """() => {
  const copy = document.querySelector('article').cloneNode(true);
  copy.querySelectorAll('pre, code, script').forEach(code => code.remove());
  return copy.textContent;
}"""
RAW = re.compile(r"\\[a-zA-Z]+|\$\$|\$\S+\$|\{\{|///|amp;|\bundefined\b|\bNaN\b|\[object ")
MEANT = ["which is undefined", "is predicted 1, is NaN"]


@pytest.mark.parametrize("url", URLS)
def test_the_page_is_sound(visit, url):
    page = visit(url, 360, reduced_motion="reduce")
    page.evaluate(UNFOLD)
    prose = " ".join(page.evaluate(PROSE).split())
    assert RAW.findall(re.sub("|".join(MEANT), "", prose)) == []
    # Every rule on a phone in the light theme. A desktop in the dark one adds only colours.
    for width, scheme, rules in [(360, "light", {}), (1280, "dark", {"runOnly": COLOUR_RULES})]:
        page.set_viewport_size({"width": width, "height": 900})
        if scheme == "dark":
            page.locator("label[for=__palette_1]").click()
            expect(page.locator("body")).to_have_attribute("data-md-color-scheme", "slate")
        page.evaluate(LOAD_FIGURES)
        assert page.evaluate(OVERFLOW) <= 0
        # The book's other chapters are pages too, and have their own runs.
        page.evaluate("document.querySelectorAll('.chapter ~ .chapter').forEach(c => c.remove())")
        assert page.locator(f"article img:visible:not(.only-{scheme})[src$=svg]").count() == 0
        assert barriers(page, **rules) == []


@pytest.mark.parametrize("url", URLS)
def test_the_page_reads_with_javascript_off(visit, url):
    page = visit(url, 360, java_script_enabled=False)
    assert page.evaluate(OVERFLOW) <= 0
    assert page.locator("article :is(button, textarea, svg.plot):visible").count() == 0
    for block, part in [("explorer", "img"), ("quiz", "summary"), ("exercise", "code")]:
        for box in page.locator(f".{block}").all():
            expect(box.locator(part).first).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(
    "url", ["lessons/straight-boundaries/", "lessons/thresholds/", "playground/"]
)
def test_scripts_and_figures_move_nothing_as_they_load(visit, url, width):
    page = visit(url, width, watch=False)
    height = "document.fonts.ready.then(() => document.querySelector('article').offsetHeight)"
    page.evaluate(LOAD_FIGURES)
    loaded = page.evaluate(height)
    page.route(re.compile("/assets/js/|/figures/"), lambda route: None)  # they never arrive
    page.reload(wait_until="commit")
    page.wait_for_function("document.readyState === 'interactive'")
    assert page.evaluate(height) == pytest.approx(loaded, abs=2)


def test_when_scripts_fail_their_parts_show_their_still_forms(visit, site):
    page = visit("lessons/straight-boundaries/", watch=False)
    page.route("**/parts/axes.js", lambda route: route.abort())
    page.reload()
    expect(page.locator(".explorer img.only-light").first).to_be_visible()
    expect(page.locator(".explorer form").first).to_be_hidden()
    expect(page.locator(".exercise [name=run]")).to_be_visible()

    page = page.context.browser.new_page()
    page.goto((site / "lessons/straight-boundaries/index.html").as_uri())
    expect(page.locator(".explorer img.only-light").first).to_be_visible()
    expect(page.locator(".exercise code").first).to_be_visible()
    expect(page.locator("article :is(.action, svg.plot):visible")).to_have_count(0)
    page.close()


def test_a_tapped_word_shows_its_meaning_in_place(visit, address):
    page = visit("lessons/sigmoid/", 360, has_touch=True, is_mobile=True)
    meaning = page.get_by_role("note")
    page.locator("a.term[href$='#accuracy'], a.term[href$='#feature']").first.tap()
    expect(meaning).to_be_in_viewport(ratio=0.99)
    assert page.url == address + "lessons/sigmoid/" and page.evaluate(OVERFLOW) <= 0
    page.locator("h1").tap()
    expect(meaning).to_have_count(0)
    page.locator("a.term").first.tap()
    meaning.get_by_role("link", name="Glossary").tap()
    expect(page).to_have_url(re.compile("reference/glossary/#"))


def test_an_equations_mark_explains_itself_and_leads_to_its_code(visit):
    page = visit("lessons/decision-rule/", 360, has_touch=True, is_mobile=True)
    page.get_by_role("link", name="checked").nth(1).tap()
    expect(page.get_by_role("note")).to_be_in_viewport(ratio=0.99)
    expect(page.get_by_role("note")).to_contain_text("from the function “case”")
    page.get_by_role("note").get_by_role("link", name="See the code").tap()
    expect(page.locator("#the-checks pre")).to_be_in_viewport()
    expect(page.locator("#the-checks pre")).to_contain_text("def boundary_point")


def test_no_table_breaks_a_name_in_two(visit):
    names = visit("reference/notation/", 360).locator("td code")
    assert set(names.evaluate_all("all => all.map(name => name.getClientRects().length)")) == {1}


def test_the_page_for_a_wrong_address_leads_home(visit, address):
    page = visit("404.html")
    page.get_by_role("link", name="home page").click()
    expect(page).to_have_url(address)


def test_the_theme_switch_swaps_the_figures(visit):
    page = visit("lessons/sigmoid/")
    expect(page.locator("img.only-light").first).to_be_visible()
    page.locator("label[for=__palette_1]").click()
    expect(page.locator("img.only-dark").first).to_be_visible()
    expect(page.locator("img.only-light:visible")).to_have_count(0)


def test_a_long_equation_scrolls_in_its_own_box_in_the_math_font(visit):
    page = visit("lessons/beyond-two/", 240)
    widths = page.locator(".equation").evaluate_all(
        "all => all.map(e => e.scrollWidth - e.clientWidth)"
    )
    assert max(widths) > 0
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(f => f.status))") == [
        "loaded"
    ]


def test_copy_and_next(visit):
    page = visit("lessons/sigmoid/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("[data-md-type=copy]:visible").first.click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("import numpy as np\n")
    page.locator(".exercise .solution summary").click()
    page.locator(".exercise .solution [data-md-type=copy]").click()
    solution = ROOT / "snippets" / page.locator(".exercise .editor").get_attribute("data-name")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == (solution / "solution.py").read_text("utf-8").strip()
    page.get_by_role("link", name="Next: 3. The decision rule").click()
    expect(page.locator("h1")).to_contain_text("3. The decision rule")


def test_scripts_are_small_and_load_only_where_they_are_used(visit, site):
    loaded = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    for url, limit in [("playground/", 32_000), ("lessons/thresholds/", 30_000)]:
        scripts = re.findall(r"assets/js/[^,]+", visit(url).evaluate(loaded))
        weight = sum(len(gzip.compress((site / name).read_bytes())) for name in scripts)
        assert 0 < weight <= limit
    plain = re.findall(r"assets/js/([^,]+)", visit("reference/glossary/").evaluate(loaded))
    assert sorted(plain) == ["progress/finished.js", "progress/tasks.js", "stored.js", "work.js"]
    lesson = visit("lessons/prediction-regions/").evaluate(loaded)
    assert "quiz.js" in lesson and not re.search("plot.js|python/worker|pyodide|whl", lesson)
