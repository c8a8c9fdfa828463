"""Every page, as readers meet it."""

import gzip
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import DOCS, LABS, PAGES, url_of

URLS = [url_of(page) for page in PAGES + LABS]
UNFOLD = "document.querySelectorAll('details').forEach(fold => fold.open = true)"
LOAD_FIGURES = """Promise.all([...document.images].filter(image => image.checkVisibility())
    .map(image => { image.loading = 'eager'; return image.decode(); }))"""
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
PROSE = """() => {
  const copy = document.querySelector('article').cloneNode(true);
  copy.querySelectorAll('pre, code, script').forEach(code => code.remove());
  return copy.textContent;
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize("url", URLS)
def test_the_page_is_sound(visit, url, width, scheme):
    page = visit(url, width, color_scheme=scheme, reduced_motion="reduce")
    page.evaluate(UNFOLD)
    page.evaluate(LOAD_FIGURES)
    assert page.evaluate(OVERFLOW) <= 0
    assert not re.search(
        r"\\[a-zA-Z]+|\$\$|\$\S+\$|\{\{|///|amp;|undefined\b.?=|NaN,", page.evaluate(PROSE)
    )
    assert page.locator(f"article img:visible:not(.only-{scheme})[src$=svg]").count() == 0
    found = Axe().run(page, options={"resultTypes": ["violations"]}).response["violations"]
    serious = [v for v in found if v["impact"] in ("serious", "critical")]
    assert [
        (v["id"], v["nodes"][0]["html"], v["nodes"][0]["failureSummary"]) for v in serious
    ] == []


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
    page.route("**/assets/js/**", lambda route: route.abort())
    page.route("**/figures/**", lambda route: None)  # never arrives
    page.reload(wait_until="domcontentloaded")
    assert page.evaluate(height) == pytest.approx(loaded, abs=2)


def test_the_theme_switch_swaps_the_figures(visit):
    page = visit("")
    expect(page.locator("img.only-light")).to_be_visible()
    page.locator("label[for=__palette_1]").click()
    expect(page.locator("img.only-dark")).to_be_visible()
    expect(page.locator("img.only-light")).to_be_hidden()


def test_a_long_equation_scrolls_in_its_own_box_in_the_math_font(visit):
    page = visit("lessons/beyond-two/", 240)
    widths = page.locator(".equation").evaluate_all(
        "all => all.map(e => e.scrollWidth - e.clientWidth)"
    )
    assert max(widths) > 0
    assert page.evaluate("document.fonts.ready.then(all => [...all].map(f => f.status))") == [
        "loaded"
    ]


def test_search_copy_and_next(visit):
    page = visit("lessons/sigmoid/", permissions=["clipboard-read", "clipboard-write"])
    page.locator("[data-md-type=copy]:visible").first.click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("import numpy as np\n")
    page.get_by_role("link", name="Next: 3. The decision rule").click()
    page.get_by_role("textbox", name="Search").press_sequentially("hyperplane", delay=30)
    expect(page.locator(".md-search-result__link[href*='beyond-two']").first).to_be_visible()


def test_on_paper_a_lesson_has_light_figures_and_no_controls(visit):
    page = visit("lessons/straight-boundaries/", 700, color_scheme="dark")
    page.emulate_media(media="print")
    assert page.locator(":is(button, textarea, .only-dark, .md-sidebar):visible").count() == 0
    expect(page.locator(".explorer img.only-light")).to_be_visible()
    expect(page.locator(".exercise code").first).to_be_visible()
    expect(page.locator(".quiz summary").first).to_be_visible()
    expect(page.locator("article p").first).to_have_css("color", "rgb(31, 36, 48)")


def test_scripts_are_small_and_load_only_where_they_are_used(visit):
    scripts = (DOCS / "assets/js").rglob("*.js")
    assert sum(len(gzip.compress(path.read_bytes())) for path in scripts) <= 30_000
    loaded = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    assert "assets/js/" not in visit("reference/notation/").evaluate(loaded)
    lesson = visit("lessons/prediction-regions/").evaluate(loaded)
    assert "quiz.js" in lesson and not re.search("plot.js|python/worker|assets/python|whl", lesson)
