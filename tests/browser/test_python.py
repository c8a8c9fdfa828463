"""Running Python in the page."""

import json
import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.serving import ROOT
from tests.support import blocks, unavailable, url_of

LESSON, NAME = "lessons/straight-boundaries/", "straight-boundaries/split_points"
SOLUTION = "w, b = [-1, 1], 0.5"


@pytest.fixture(autouse=True)
def runtime(site):
    if not (site / "assets/python").exists():
        unavailable("Install npm and run `make runtime`, to test Python in the page.")


def run(box, code=None):
    """The feedback, once the run has ended."""
    if code is not None:
        box.get_by_role("textbox", name="code").fill(code)
    button = box.get_by_role("button", name="Run", exact=True)
    button.click()
    expect(button).to_be_enabled()
    return box.locator(".feedback")


@pytest.mark.parametrize("path", sorted({page for page, _ in blocks("exercise")}), ids=url_of)
def test_starters_fail_solutions_pass_and_snippets_print_what_the_page_shows(visit, path):
    page = visit(url_of(path))
    for box in page.locator(".exercise").all():
        folder = ROOT / "snippets" / box.locator(".editor").get_attribute("data-name")
        expect(run(box)).to_contain_text(re.compile(r"\d+ of \d+ checks passed.*Expected"))
        expect(box.get_by_text("Solved")).to_be_hidden()
        feedback = run(box, (folder / "solution.py").read_text("utf-8-sig"))
        expect(feedback).to_contain_text("Right. All")
        draws = "def picture" in (folder / "checks.py").read_text("utf-8-sig")
        expect(feedback.locator("svg .boundary")).to_have_count(int(draws))

    page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
    for box in page.locator(".snippet:has(.editor):has(samp)").all():
        built = box.locator("samp").text_content()
        box.get_by_role("button", name="Edit and run").click()
        assert run(box).text_content().rstrip() == built
    expect(page.locator(".snippet:has(img) .editor")).to_have_count(0)
    expect(page.locator(".snippet:has(img) a[download]").first).to_be_visible()


def test_feedback_is_text_and_runs_are_apart(visit):
    page = visit(LESSON, 360, color_scheme="dark", has_touch=True)
    box = page.locator(".exercise")
    feedback = run(box, "secret = 1\nprint('<b>x</b>')\ndef f():\n    raise ValueError('<i>')\nf()")
    expect(feedback.locator("pre")).to_have_text(
        ["<b>x</b>", "Line 5: f()\nLine 4: raise ValueError('<i>')\nValueError: <i>"]
    )
    expect(run(box, "secret")).to_contain_text("NameError")
    expect(run(box, "import matplotlib")).to_contain_text("use the lesson's notebook")
    expect(run(box, "input()")).to_contain_text("EOFError")
    expect(run(box, "def f(): f()\nf()")).to_contain_text("RecursionError")
    feedback = run(box, "print('x' * 10**7)\nw, b = [1, 1], -3")
    expect(feedback).to_contain_text("the rest of the output is cut")
    assert len(feedback.text_content()) < 11_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page, context=".exercise").response["violations"]
    assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []


def test_an_endless_loop_can_be_stopped_and_stops_by_itself(visit):
    box = visit(LESSON, watch=False).locator(".exercise")
    box.get_by_role("textbox").fill("print('begun')\nwhile True: pass")
    box.get_by_role("textbox").press("Control+Enter")
    expect(box.get_by_role("status")).to_contain_text("begun")
    box.get_by_role("button", name="Stop").click()
    expect(box.get_by_role("status")).to_contain_text("Stopped.")
    expect(run(box, "while True: print('again')")).to_contain_text("Stopped after 10 seconds")
    expect(run(box, SOLUTION)).to_contain_text("Right.")


@pytest.mark.parametrize("part", ["worker.js", "pyodide.asm.wasm", "pyodide.asm.mjs"])
def test_a_failed_download_says_so_and_can_be_retried(visit, part):
    page = visit(LESSON, watch=False)
    page.context.route(f"**/{part}", lambda route: route.abort())
    expect(run(page.locator(".exercise"), SOLUTION)).to_contain_text("could not be downloaded")
    page.context.unroute_all()
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("progressbar", name="Download")).to_be_visible()
    expect(page.locator(".exercise .feedback")).to_contain_text("Right.")


def test_code_and_solved_marks_survive_a_reload_and_reset_restores_the_starter(visit):
    page = visit(LESSON)
    box = page.locator(".exercise")
    starter = box.get_by_role("textbox").input_value()
    run(box, SOLUTION)
    page.reload()
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)
    expect(box.get_by_text("Solved")).to_be_visible()
    box.get_by_role("button", name="Reset").click()
    page.keyboard.press("Control+z")
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)
    box.get_by_role("button", name="Reset").click()
    page.reload()
    expect(box.get_by_role("textbox")).to_have_value(starter)


def test_work_stored_in_format_1_opens_and_damaged_work_does_no_harm(visit):
    page = visit(LESSON)
    store = "([name, text]) => localStorage.setItem('decision-boundaries:' + name, text)"
    page.evaluate(store, [NAME, json.dumps({"v": 1, "code": "é = '</textarea>'", "solved": True})])
    page.evaluate(
        store, ["straight-boundaries/scores.py", '{"v": 1, "code": "x", "solved": false}']
    )
    page.evaluate(store, ["straight-boundaries/answers.py", "{damaged"])
    page.reload()
    expect(page.locator(".exercise textarea")).to_have_value("é = '</textarea>'")
    expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()
    expect(page.locator(".snippet textarea:visible")).to_have_value("x")


def test_a_browser_that_cannot_save_says_so(visit):
    page = visit(LESSON)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.locator(".exercise textarea").fill("x")
    expect(page.locator(".exercise")).to_contain_text("not saving your code")


def test_the_editor_indents_and_traps_no_keyboard(visit):
    page = visit(LESSON)
    editor, button = page.locator(".exercise textarea"), page.locator(".exercise [name=run]")
    editor.press("Tab")
    expect(button).to_be_focused()
    editor.fill("")
    editor.press_sequentially("if a:\nb\n")
    for key in ["Shift+Tab", "c", "Enter", "Tab", "d"]:
        page.keyboard.press(key)
    expect(editor).to_have_value("if a:\n    b\nc\n    d")
    for key in ["Control+a", "Tab", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(editor).to_have_value("    if a:\n        b\n    c\n        d")
    expect(button).to_be_focused()
