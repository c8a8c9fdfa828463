"""Search finds what students type, lessons first, and costs nothing until it is used."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import eventually

LOADED = "performance.getEntriesByType('resource').map(entry => entry.name).join()"
FIRST = {
    "meshgrid": "prediction-regions",
    "linspace": "prediction-regions",
    "polynomial": "curved-boundaries",
    "theta": "decision-rule",
    "regularization": "separation",
    "regularisation": "separation",
    "standardize": "fitting",
    "sigmoid": "sigmoid",
    "cross entropy": "fitting",
    "hyperplane": "beyond-two",
    "confusion matrix": "thresholds",
}


def test_what_students_type_finds_a_lesson_first(visit):
    page = visit("reference/glossary/")
    assert not re.search("search|pagefind", page.evaluate(LOADED))
    page.keyboard.press("/")
    links = page.get_by_role("dialog").get_by_role("link")
    for words, lesson in FIRST.items():
        page.get_by_role("textbox", name="Search").fill("")
        expect(links).to_have_count(0)
        page.keyboard.type(words)
        expect(links.first).to_have_attribute("href", re.compile(f"^/course/lessons/{lesson}/"))
        assert not re.search("/(book|embed)/", page.get_by_role("dialog").inner_html())
    page.keyboard.press("Enter")
    expect(page).to_have_url(re.compile("/course/lessons/thresholds/"))


def test_a_word_that_is_typed_before_the_index_arrives_is_found(visit):
    page, held = visit("reference/glossary/"), []
    page.context.route("**/pagefind-entry.json*", lambda route: held.append(route))
    page.get_by_role("button", name="Search").click()
    page.get_by_role("textbox", name="Search").press_sequentially("meshgrid")
    eventually(lambda: page.evaluate("1") and held)
    page.context.unroute_all(behavior="ignoreErrors")
    expect(page.get_by_role("dialog").get_by_role("link").first).to_contain_text("regions")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_it_fits_and_gives_away_no_answer(visit, scheme):
    page = visit("lessons/classification/", 360, has_touch=True, color_scheme=scheme)
    assert "Positive passes no judgement" in page.content()
    page.get_by_role("button", name="Search").tap()
    dialog = page.get_by_role("dialog")
    for absent in ('"Positive passes no judgement"', "banana", "sigmod"):
        dialog.get_by_role("textbox").fill(absent)
        expect(dialog).to_contain_text("No page has that.")
        dialog.get_by_role("textbox").fill("boundary")
        expect(dialog.get_by_role("link").first).to_be_in_viewport(ratio=1)
    assert Axe().run(page, context="dialog").response["violations"] == []
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_be_hidden()
