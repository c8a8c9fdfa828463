"""The search box."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.support import eventually

pytestmark = pytest.mark.usefixtures("runtime")

LOADED = "performance.getEntriesByType('resource').map(entry => entry.name).join()"


def test_enter_acts_on_what_is_typed_now_and_the_words_are_marked(visit, address):
    page, held = visit("reference/glossary/"), []
    assert "search" not in page.evaluate(LOADED)
    page.context.route("**/search.json", lambda route: held.append(route))
    page.get_by_role("button", name="Search").click()
    field = page.get_by_role("textbox", name="Search")
    field.fill("meshgrid")
    field.fill("sensitivity")
    field.press("Enter")  # before the index has come
    eventually(lambda: page.evaluate("1") and held)
    page.context.unroute_all(behavior="ignoreErrors")
    expect(page).to_have_url(address + "lessons/thresholds/#two-ways-to-be-wrong")
    expect(page.locator("#two-ways-to-be-wrong")).to_be_in_viewport()
    marks = {text.lower() for text in page.locator("mark").all_inner_texts()}
    assert {"recall", "sensitivity"} <= marks and "precision" not in marks


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_on_a_phone_it_fits_and_gives_away_no_answer(visit, site, scheme):
    page = visit("lessons/classification/", 360, has_touch=True, color_scheme=scheme)
    index = (site / "assets/search.json").read_text("utf-8")
    for answer in page.locator(".quiz .why, div.solution p").all_text_contents():
        words = max(re.findall("[a-z ]+", answer), key=len)
        assert len(words) < 40 or words not in index
    page.get_by_role("button", name="Search").tap()
    dialog = page.get_by_role("dialog")
    for absent in ("banana", "<img zzz>"):
        dialog.get_by_role("textbox").fill(absent)
        expect(dialog).to_contain_text("No page has that.")
        dialog.get_by_role("textbox").fill("boundary")
        expect(dialog.get_by_role("listitem").first).to_be_in_viewport(ratio=1)
    assert not re.search("/(book|embed)/", dialog.inner_html())
    assert Axe().run(page, context="dialog").response["violations"] == []
    dialog.get_by_role("button", name="Close").tap()
    expect(dialog).to_be_hidden()
