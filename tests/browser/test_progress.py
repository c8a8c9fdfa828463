"""Remembered answers, work in a file, and a class's files."""

import csv
import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.controls import answer, barriers, drag
from tests.serving import served
from tests.support import title

LESSON, EXERCISE = "lessons/straight-boundaries/", "straight-boundaries/split_points"
# A file of format 1. It must open for ever: add to it, and change nothing.
FORMAT_1 = """{"format": "decision-boundaries work", "v": 1, "name": "Zoë",
 "saved": "2027-01-02T09:30:00.000Z", "work": {
  "straight-boundaries/split_points":
    {"solved": true, "code": "w, b = [-1, 1], 0.5", "discarded": null, "spare": [], "answers": []},
  "lessons/straight-boundaries#distance":
    {"solved": true, "code": null, "discarded": null, "spare": [], "answers": ["3", "4"]},
  "a-lesson/that_has_gone":
    {"solved": false, "code": "é = 1", "discarded": "x", "spare": ["y"], "answers": []}}}"""
FORMAT_2 = """{"format": "decision-boundaries work", "v": 2, "name": "Zoë", "id": "",
 "saved": "2027-01-03T09:30:00.000Z", "work": {"lessons/straight-boundaries#distance":
  {"solved": false, "code": null, "discarded": null, "spare": [], "answers": [],
   "reviews": [[1798882200000, 0], [1798968600000, 1]]}}}"""
STORAGE = "JSON.stringify(Object.entries(localStorage).sort())"


def file(text, name="work.json"):
    return {"name": name, "mimeType": "application/json", "buffer": text.encode()}


def changed(**fields):
    return json.dumps(json.loads(FORMAT_1) | fields)


def task(**fields):
    lists = {"spare": [], "answers": [], "reviews": []}
    return {"solved": False, "code": None, "discarded": None} | lists | fields


def bring(page, text, said="has been added"):
    page.evaluate("document.getElementById('said').textContent = ''")
    page.get_by_label("Open saved work").set_input_files(file(text))
    expect(page.locator("#said")).to_contain_text(said)


def save(page, button="Save my work"):
    with page.expect_download() as saving:
        page.get_by_role("button", name=button).click()
    return saving.value.path().read_text("utf-8-sig")


def progress(visit, **options):
    page = visit("progress/", python=False, **options)
    expect(page.locator("#so-far")).to_contain_text("Start with 1. ")
    return page


def test_finishing_a_lesson_and_taking_it_to_another_device(visit, address, site, runtime):
    page, chosen = visit(LESSON), "[data-name$='#new-ring'] label:has(:checked)"
    answer(quiz := page.locator("[data-name$='#new-ring']"), right=False)
    wrong = page.locator(chosen).text_content()
    page.reload()
    expect(page.locator(chosen)).to_have_text(wrong)
    expect(quiz.get_by_role("status")).to_contain_text("Not quite.")

    for quiz in page.locator(".page > .quiz:not(.sketch)").all():  # and none of the extras
        answer(quiz)
    right, count = page.locator(chosen).text_content(), page.locator(".page > .quiz").count() + 1
    line, point = page.locator(".sketch").all()
    for sketch, *move in [
        (line, (0.2, 0.8), (0, 0.4)),
        (line, (0.8, 0.6), (0.8, 0)),
        (point, (0.25, 0.25), (0.75, 0.55)),
    ]:
        drag(sketch, *move)
        sketch.get_by_role("button", name="Check").click()
    expect(page.locator(".page > .quiz:not(.done), .finished")).to_have_count(0)
    page.locator(".exercise textarea").fill("w, b = [-1, 1], 0.5  # mine")
    page.locator(".exercise [name=run]").click()
    expect(page.locator(".menu .finished")).to_have_text(title(site, "straight-boundaries"))

    page.goto(address + "progress/")
    expect(page.locator("#so-far")).to_have_text(re.compile(f"done {count} of .*Go on with 5. "))
    page.get_by_label("Your name").fill("Ada")
    other = progress(visit, width=360)
    bring(other, save(page))
    expect(other.locator("#lessons li").nth(3)).to_contain_text(f"{count} of {count}")
    expect(other.get_by_label("Your name")).to_have_value("Ada")
    other.goto(address + LESSON)
    expect(other.locator(chosen)).to_have_text(right)
    expect(other.locator(".exercise textarea")).to_have_value(re.compile("# mine"))


def test_a_file_of_each_format_opens_whole(visit, address, runtime):
    page = progress(visit)
    bring(page, "\ufeff" + FORMAT_1.replace("\n", "\r\n"))
    work = json.loads(FORMAT_1)["work"]
    assert json.loads(save(page))["work"] == {name: task(**work[name]) for name in work}
    bring(page, FORMAT_2)
    reviews = json.loads(save(page))["work"]["lessons/straight-boundaries#distance"]["reviews"]
    assert reviews == [[1798882200000, 0], [1798968600000, 1]]
    page.goto(address + LESSON)
    expect(page.locator("[data-name$='#distance'] input")).to_have_value("4")
    expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()


def test_opening_merges_and_loses_nothing(visit, address, runtime):
    page = progress(visit)
    old = json.dumps({"v": 1, "code": "here", "solved": False})
    page.evaluate(
        "old => localStorage.setItem('decision-boundaries:' + old[0], old[1])", [EXERCISE, old]
    )
    page.once("dialog", lambda question: question.accept())  # whose work is it?
    for _ in range(2):  # a second time changes nothing
        bring(page, FORMAT_1)
        bring(page, changed(work={EXERCISE: task(code="there", discarded="reset")}))
        work = json.loads(save(page))["work"]
        work[EXERCISE]["spare"].sort()
        assert len(work) == 3 and work[EXERCISE] == task(
            solved=True, code="w, b = [-1, 1], 0.5", discarded="reset", spare=["here", "there"]
        )

    page.goto(address + LESSON)
    seen = set()
    for _ in range(3):
        page.get_by_role("button", name="My other version").click()
        seen.add(page.locator(".exercise textarea").input_value())
    assert seen == {"here", "there", "w, b = [-1, 1], 0.5"}


def test_opening_a_file_asks_says_where_code_waits_and_can_be_undone(visit, address, runtime):
    page = visit(LESSON, python=False)
    page.locator(".exercise textarea").fill("older")
    page.goto(address + "progress/")
    page.get_by_label("Email or student ID").fill("s123")
    before, asked = save(page), []
    assert json.loads(before)["id"] == "s123"
    page.on("dialog", lambda question: (asked.append(question.message), question.accept()))
    theirs = {EXERCISE: task(code="newer"), "lessons/sigmoid#odds": task(solved=True)}
    for edits in (False, True):
        bring(page, changed(name="", work=theirs))
        assert "gave no name" in asked.pop()
        page.locator(f"#waiting a[href*='{LESSON}']").click()
        expect(page.locator(".exercise .waiting")).to_be_visible()
        if edits:
            page.locator(".exercise textarea").fill("since")
        page.goto(address + "progress/")
        page.get_by_role("button", name="Undo opening").click()
        expect(page.get_by_role("button", name="Undo opening")).to_be_hidden()
        left = {EXERCISE: task(code="since", spare=["newer"])}
        assert json.loads(save(page))["work"] == (left if edits else json.loads(before)["work"])


def test_on_a_shared_computer_work_can_be_cleared(visit):
    page = progress(visit)
    bring(page, FORMAT_1)
    other = page.context.new_page()
    other.goto(page.url)
    expect(other.get_by_label("Your name")).to_have_value("Zoë")
    page.evaluate("localStorage['decision-boundaries:/other/:solved:x'] = '{}'")
    for choice, left in [("dismiss", "done 2 of"), ("accept", "done 0 of")]:
        page.once("dialog", lambda question, choice=choice: getattr(question, choice)())
        page.get_by_role("button", name="Clear my work").click()
        expect(page.locator("#so-far")).to_contain_text(left)
    expect(other.get_by_label("Your name")).to_have_value("")
    assert re.findall(r"decision-boundaries:(/\w+/)", page.evaluate(STORAGE)) == ["/other/"]


def test_a_file_that_cannot_be_opened_changes_nothing(visit):
    page = progress(visit)
    bring(page, FORMAT_1)
    before, fresh = page.evaluate(STORAGE), {"new": task(solved=True)}
    for text, said in [
        (FORMAT_1[:-40], "damaged"),
        (changed(work=fresh | {"x": task(code=3)}), "damaged"),
        (changed(work=None), "damaged"),
        (changed(work=7), "damaged"),
        (changed(saved="soon"), "damaged"),
        ('{"cells": []}', "not a file of work"),
        ("", "not a file of work"),
        (changed(v=3, work=fresh), "newer version"),
        (changed(v=2, work={"x": task(reviews=[["soon", 1]])}), "damaged"),
        (FORMAT_1 + " " * 10_000_000, "larger than 10 MB"),
        (changed(work=fresh | {EXERCISE: task(code="x" * 9_000_000)}), "no room"),
    ]:
        bring(page, text, said)
        assert page.evaluate(STORAGE) == before
    page.once("dialog", lambda question: question.dismiss())
    with page.expect_event("dialog"):
        page.get_by_label("Open saved work").set_input_files(file(changed(name="B", work=fresh)))
    assert page.evaluate(STORAGE) == before


def test_a_teacher_gets_a_table_the_code_and_a_safe_csv(visit, site):
    page = progress(visit, width=360, timezone_id="Asia/Tokyo")
    names = ["=1+1", "+1", "-1", "@SUM(A1)", "\t=1", 'a";=1', "a,=1", "<b>Bo</b>", ""]
    code = "<img src=x onerror=alert(1)>"
    files = [file(changed(name=name, work={EXERCISE: task(code=code)}), "=f") for name in names]
    files += [file(changed(id="Z@uni.test", saved="2027-01-01T00:00:00.000Z", work={}))]
    files += [file(changed(id="z@uni.test"), name) for name in ("work.json", "copy.json")]
    files += [file(changed(id="77", saved="2026-01-01T00:00:00.000Z", work={}))]
    files += [file("{", "essay.json")]
    page.get_by_label("Open a class's files").set_input_files(files)
    expect(page.locator("#refused")).to_contain_text("“essay.json” was not opened")
    expect(page.locator("#class tbody tr")).to_have_count(len(names) + 2)
    expect(page.get_by_role("row", name="Zoë").first.locator("td").first).to_have_text("2")
    namesakes = ["Zoë (z@uni.test)2 files, added up.", "Zoë (77)Another row has this name"]
    expect(page.get_by_role("rowheader", name="Zoë")).to_contain_text(namesakes)
    expect(page.get_by_role("row", name="Zoë").first).to_contain_text("2027-01-02 18:30")
    page.locator("#class > div").evaluate("box => box.scrollTo(1e4, 1e4)")
    page.locator("#class > div").scroll_into_view_if_needed()
    for heading in (page.locator("thead th").last, page.locator("tbody th").last):
        expect(heading).to_be_in_viewport()
    page.locator("summary", has_text="<b>Bo</b>").click()
    expect(page.locator("#class details[open] code")).to_have_text(code)
    assert page.locator("#class :is(img, b)").count() == 0
    assert "decision-boundaries" not in page.evaluate(STORAGE)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    assert barriers(page) == []

    lines = save(page, "Save as CSV").splitlines()
    for separator in ",;\t":
        cells = [cell for row in csv.reader(lines, delimiter=separator) for cell in row]
        assert [cell for cell in cells if re.match(r'[\s"]*[-=+@]', cell)] == []
    rows = {row["Email or ID"].lower() or row["Student"]: row for row in csv.DictReader(lines)}
    assert len(lines) == len(rows) + 1 and rows["77"]["Done"] == rows["'=1+1"]["Done"] == "0"
    zoe = rows["z@uni.test"]
    assert (zoe["Done"], zoe[f"{title(site, 'straight-boundaries')}: Exercise 1"]) == ("2", "1")
    assert zoe["Saved (Asia/Tokyo)"] == "2027-01-02 18:30"


def test_no_student_and_no_work_is_dropped_from_a_class(visit):
    page, odds, cut = progress(visit), "lessons/sigmoid#odds", "lessons/classification#cut"
    laptop = changed(name="Ana Ruíz", id="s1", work={EXERCISE: task(solved=True)})
    phone = {"v": 2, "name": "ruiz, ana", "id": "S1", "saved": "2027-03-01T00:00:00.000Z"}
    phone["work"] = {odds: task(solved=True), cut: task(reviews=[[1, 0], [2, 1]])}
    others = [changed(name="Bo", id="n/a"), changed(name="Cy", id="N/A", saved=phone["saved"])]
    texts = [laptop, changed(**phone), *others]
    files = [file(text, f"{i}.json") for i, text in enumerate(texts)]
    page.get_by_label("Open a class's files").set_input_files(files)
    rows = list(csv.DictReader(save(page, "Save as CSV").splitlines()))
    assert [(row["File"], row["Done"], row["Note"]) for row in rows] == [
        ("2.json", "2", "The same ID as Cy."),
        ("3.json", "2", "The same ID as Bo."),
        ("1.json + 0.json", "3", "2 files, added up."),
    ]


@pytest.mark.usefixtures("runtime")
def test_with_no_solutions_an_exercise_is_still_marked(browser, bare_site):
    with served(bare_site) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url + "lessons/classification/")
        box = page.locator(".exercise")
        expect(box.get_by_text("Solution")).to_have_count(0)
        for ending, said in [("-b / w", "checks passed"), ("(0.5 - b) / w", "Right. All")]:
            fit = "import numpy as np\ndef cut(x, y):\n    w, b = np.polyfit(x, y, 1)"
            box.locator("textarea").fill(f"{fit}\n    return {ending}")
            box.get_by_role("button", name="Run", exact=True).click()
            expect(box.locator(".feedback")).to_contain_text(said)
