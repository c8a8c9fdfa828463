"""Every page, as readers meet it."""

import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.controls import barriers
from tests.serving import ROOT, compress, served
from tests.support import LABS, LESSONS, PAGES, soup, url_of

URLS = [url_of(page) for page in PAGES + LABS]
UNFOLD = (
    "document.querySelectorAll('article details:not(.tools)').forEach(fold => fold.open = true)"
)
LOAD_FIGURES = """Promise.all([...document.images].filter(image => image.checkVisibility())
    .map(image => { image.loading = 'eager'; return image.decode(); }))"""
EQUATION_FAULTS = (Path(__file__).parent / "equation_faults.js").read_text("utf-8")
OVERPRINTED = (Path(__file__).parent / "overprinted.js").read_text("utf-8")
COLOUR_RULES = ["color-contrast", "link-in-text-block"]
OVERFLOW = "document.documentElement.scrollWidth - innerWidth"
PROSE = """() => {
  const copy = document.querySelector('article').cloneNode(true);
  copy.querySelectorAll('pre, code, script').forEach(code => code.remove());
  return copy.textContent;
}"""
RAW = re.compile(r"\\[a-zA-Z]+|\$\$|\$\S+\$|\{\{|///|amp;|\bundefined\b|\bNaN\b|\[object ")
MEANT = ["which is undefined", "is predicted 1, is NaN", "gap is NaN", "NaN is not equal"]
MEANT += ["contains NaN", "NaN for a gap"]


# Every listing and equation is coloured alike, so one of each stands for the page's others. The
# book's other chapters are pages too.
THIN_OUT = """() => {
  for (const kind of ['pre > code', '.prism-code-editor .pce-wrapper', 'math', '.chapter'])
    for (const part of [...document.querySelectorAll(kind)].slice(1))
      part.matches('.chapter') ? part.remove() : part.querySelectorAll('span, mi, mn, mo')
        .forEach(inner => inner.replaceWith(inner.textContent));
}"""
SPARE_PIXELS = """[...document.querySelectorAll('[type=range]')].map(slider => {
  const thumb = 16, steps = (slider.max - slider.min) / slider.step;
  return slider.offsetWidth ? slider.offsetWidth - thumb - steps : 0;
})"""
FIRST_PICTURE = "document.querySelector('svg.plot .axes').getBoundingClientRect()"
# Between them, these use every colour that the styles have.
EVERY_COLOUR = ["", "lessons/thresholds/", "labs/penguins/", "playground/", "progress/"]
EVERY_COLOUR += ["reference/api/", "contributing/"]
WITHOUT_SCRIPTS = """() => {
  const shown = (box, selector) =>
    [...box.querySelectorAll(selector)].filter(p => p.checkVisibility());
  const needs = {'.explorer': 'img', '.sketch': 'img', '.quiz': 'summary', '.exercise': 'code'};
  const empty = Object.entries(needs).flatMap(([block, part]) =>
    shown(document, block).filter(box => !shown(box, part).length));
  return [...empty, ...shown(document, 'button, textarea, svg.plot')].map(part => part.outerHTML);
}"""


@pytest.mark.parametrize("url", URLS)
def test_the_page_is_sound(visit, url):
    page = visit(url, 360, reduced_motion="reduce")
    page.evaluate(LOAD_FIGURES)
    for width, height, screens in [(1366, 650, 1), (700, 900, 1), (360, 640, 2)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate(OVERFLOW) <= 0, width
        assert url == "book/" or page.evaluate(OVERPRINTED) == [], width
        assert min(page.evaluate(SPARE_PIXELS), default=0) >= 0, width
        if page.locator("article > .opening + p + .explorer").count():
            assert page.evaluate(FIRST_PICTURE)["bottom"] <= screens * height, width
    page.evaluate(UNFOLD)
    assert page.evaluate(OVERFLOW) <= 0 and page.evaluate(EQUATION_FAULTS)[1] == []
    prose = " ".join(page.evaluate(PROSE).split())
    assert RAW.findall(re.sub("|".join(MEANT), "", prose)) == []
    page.evaluate(THIN_OUT)
    colours = {rule: {"enabled": url in EVERY_COLOUR} for rule in COLOUR_RULES}
    assert barriers(page, rules=colours) == []
    if url in EVERY_COLOUR:
        page.get_by_role("button", name="Dark theme").click()
        page.evaluate(LOAD_FIGURES)
        assert page.locator("article img:visible:not(.only-dark)[src$=svg]").count() == 0
        assert barriers(page, runOnly=COLOUR_RULES) == []


def test_every_page_reads_with_javascript_off(visit, address):
    page = visit("", 360, watch=False, java_script_enabled=False)  # its preloads are refused
    for url in URLS:
        page.goto(address + url, wait_until="load")
        assert page.evaluate(WITHOUT_SCRIPTS) == [] and page.evaluate(OVERFLOW) <= 0, url
    page.locator(".menu summary").click()
    expect(page.locator(".menu a[href$='/fitting/']")).to_be_visible()


@pytest.mark.parametrize("width", [360, 1280])
@pytest.mark.parametrize(
    "url", ["lessons/straight-boundaries/", "lessons/thresholds/", "playground/"]
)
def test_scripts_and_figures_move_nothing_as_they_load(visit, url, width):
    page = visit(url, width, watch=False)
    height = """document.fonts.ready.then(() => document.querySelector('article').offsetHeight
        - (document.querySelector('.practice .asked')?.offsetHeight ?? 0))"""  # it is dealt anew
    page.evaluate(LOAD_FIGURES)
    loaded = page.evaluate(height)
    page.route(re.compile(r"\.js$|/figures/"), lambda route: None)  # they never arrive
    page.reload(wait_until="commit")
    page.wait_for_function("document.readyState === 'interactive'")
    assert page.evaluate(height) == pytest.approx(loaded, abs=2)


def test_when_scripts_fail_their_parts_show_their_still_forms(visit, site):
    page = visit("lessons/straight-boundaries/", watch=False)
    page.route("**/draw*.js", lambda route: route.abort())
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
    page.locator("a.term").first.tap()
    expect(meaning).to_be_in_viewport(ratio=0.99)
    assert page.url == address + "lessons/sigmoid/" and page.evaluate(OVERFLOW) <= 0
    page.locator("h1").tap()
    expect(meaning).to_have_count(0)
    page.locator("a.term").first.tap()
    meaning.get_by_role("link", name="Glossary").tap()
    expect(page).to_have_url(re.compile("reference/glossary/#"))


def test_an_equation_explains_itself_and_leads_to_its_code(visit):
    page = visit("lessons/decision-rule/", 360, has_touch=True, is_mobile=True)
    working = page.locator("#eq-boundary-point .working")
    working.get_by_text("Explain").tap()
    expect(working.locator("dd")).to_have_text(["the feature", "the bias", "the weight"])
    expect(working.locator(".worked")).to_be_visible()
    working.get_by_role("link", name="See the code").tap()
    expect(page.locator(":target")).to_be_in_viewport()
    expect(page.locator(":target")).to_contain_text("def boundary_point")


def test_a_menu_closes_when_it_has_been_used_or_left(visit):
    page = visit("lessons/sigmoid/")
    for name, leave in [(".menu", "Escape"), (".tools", "Escape"), (".tools", "")]:
        page.locator(f"{name} summary").click()
        expect(page.locator(f"{name} a").first).to_be_visible()
        page.keyboard.press(leave) if leave else page.locator("h1").click()
        expect(page.locator(f"{name} a").first).to_be_hidden()
    page.locator(".menu summary").click()
    expect(page.locator(".menu")).not_to_contain_text("Contributing")
    page.locator(".menu").get_by_role("link", name="Summary").click()
    expect(page.locator("#summary")).to_be_in_viewport()


def test_no_table_breaks_a_name_in_two(visit):
    page = visit("reference/notation/", 360)
    assert page.locator("table").first.evaluate("all => all.scrollWidth - all.clientWidth") <= 0
    names = page.locator("td code")
    assert set(names.evaluate_all("all => all.map(name => name.getClientRects().length)")) == {1}


def test_the_page_for_a_wrong_address_leads_home(visit, address):
    page = visit("404.html")
    page.get_by_role("link", name="home page").click()
    expect(page).to_have_url(address)


def test_the_theme_switch_swaps_the_figures(visit):
    page = visit("lessons/sigmoid/")
    expect(page.locator(".page > .snippet img.only-light").first).to_be_visible()
    page.get_by_role("button", name="Dark theme").click()
    page.reload()
    expect(page.locator(".page > .snippet img.only-dark").first).to_be_visible()
    expect(page.locator("img.only-light:visible")).to_have_count(0)


def test_a_page_that_back_brings_out_again_takes_the_theme_chosen_since(visit):
    page = visit("reference/credits/")
    page.evaluate("""() => {
      __md_set('__palette', {color: {scheme: 'slate'}});
      dispatchEvent(new PageTransitionEvent('pageshow', {persisted: true}));
    }""")
    expect(page.locator("html")).to_have_class(re.compile("dark"))
    expect(page.get_by_role("button", name="Dark theme")).to_have_attribute("aria-pressed", "true")


def test_a_long_equation_scrolls_in_its_own_box_in_the_sites_own_type(visit, runtime):
    page = visit("lessons/beyond-two/", 240)
    widths = page.locator(".equation").evaluate_all(
        "all => all.map(e => e.scrollWidth - e.clientWidth)"
    )
    assert max(widths) > 0
    statuses = "document.fonts.ready.then(all => [...all].map(font => font.status))"
    assert page.evaluate(statuses) == ["loaded"] * 4


def test_copy_and_next(visit):
    page = visit("lessons/sigmoid/", permissions=["clipboard-read", "clipboard-write"])
    page.locator(".copy:visible").first.click()
    assert page.evaluate("navigator.clipboard.readText()").startswith("import numpy as np\n")
    page.locator(".exercise .solution summary").click()
    page.locator(".exercise .solution .copy").click()
    solution = ROOT / "snippets" / page.locator(".exercise .editor").get_attribute("data-name")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.strip() == (solution / "solution.py").read_text("utf-8").strip()
    page.locator("footer [rel=next]").click()
    expect(page).to_have_url(re.compile("/decision-rule/$"))


def test_scripts_load_only_where_they_are_used(visit):
    loaded = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
    assert not re.search("quiz|draw|editor", visit("reference/glossary/").evaluate(loaded))
    lesson = visit("lessons/prediction-regions/").evaluate(loaded)
    assert "quiz" in lesson and not re.search("present|python/worker|pyodide|whl", lesson)


@pytest.mark.usefixtures("runtime")
def test_no_first_visit_is_heavier_than_150_kb(browser, site):
    """Of the pages that have most to send, with every fold open."""
    sent, weights = {}, {}

    def figures(url):
        shown = soup(site / url).select("img.only-light:not(.without-js img)")
        return sum(len(compress((site / url / image["src"]).read_bytes())) for image in shown)

    with served(site, sent) as address:
        for url in sorted(map(url_of, LESSONS), key=figures)[-3:]:
            with browser.new_page(viewport={"width": 360, "height": 740}) as page:
                sent.clear()
                page.goto(address + url)
                page.evaluate("for (const f of document.querySelectorAll('details')) f.open = true")
                page.evaluate(LOAD_FIGURES)
                weights[url] = sum(sent.values())
    assert 50_000 < max(weights.values()) <= 150_000, weights
