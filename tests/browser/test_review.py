"""Revising: the review, a teacher's paper, and the summary."""

import io
import json
import re
from collections import Counter
from datetime import datetime, timedelta
from urllib.parse import quote

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser import controls
from tests.browser.controls import barriers, drag
from tests.browser.test_progress import bring, progress, save
from tests.conftest import KNOWN
from tests.serving import served
from tests.support import LESSONS, blocks, soup

# A link of format 1. It must open for ever: add others, and change none.
FORMAT_1 = (
    "review/#v=1&test=lessons/sigmoid:odds~0,decision-rule/practice.py~3,"
    "straight-boundaries/sketch.py~0&n=3"
)
CODE = "3x2t"
FORMAT_2 = f"review/#v=2&test=decision-rule/practice.py~{CODE}&n=1"
NAMES = "forms => forms.map(form => form.dataset.name)"


def review(visit, *lessons, **options):
    page = visit("review/", **options)
    if lessons:
        page.get_by_role("button", name="None").click()
    for lesson in lessons:
        page.locator(f"[data-part=lessons] [value=lessons-{lesson}]").check()
    return page


def answer(page, right=True):
    """Answer the question that is shown, which must be no sketch, and give its name."""
    form = page.locator(".review form")
    name, wanted = form.get_attribute("data-name"), form.locator("li[data-right=true]")
    expect(form.locator("details")).to_be_hidden()
    controls.answer(form) if right else page.get_by_role("button", name="I don't know").click()
    expect(form.get_by_role("status") if right else wanted).to_be_visible()
    page.get_by_role("button", name="Next").click()
    return name


def test_every_lesson_gives_six_questions_that_stand_alone(site):
    dealt = soup(site / "review").select("article > template")
    counts = Counter(each["data-lesson"] for each in dealt)
    own = [
        node for kind in ("quiz", "practice", "sketch") for p, node in blocks(kind) if p in LESSONS
    ]
    published = [f"lessons-{name}" for name in re.findall(r"lessons/(.+)\.md", KNOWN)]
    assert len(dealt) == len(own) and min(counts[lesson] for lesson in published) >= 6
    assert "Problems" not in [
        each["data-idea"] for each in dealt if each["data-lesson"] in published
    ]
    pointing = re.compile(
        r"\b(above|below) (picture|figure|code)|this (boundary|model|line)|such a|step \d"
    )
    assert [node.text for node in own if pointing.search(node.text)] == []


def test_misses_come_back_and_right_answers_wait_longer_and_longer(visit, address):
    page = review(visit, "likelihood", "rare-classes", width=360)
    page.clock.set_fixed_time(now := datetime(2030, 1, 1, 20))
    page.get_by_role("button", name="Deal ten").click()
    assert barriers(page) == []
    first = [answer(page, right=i >= 2) for i in range(10)]
    assert len(set(first)) == 10 and len({name.removeprefix("lessons/")[:4] for name in first}) == 2
    expect(page.get_by_role("heading", name="8 of 10 right")).to_be_focused()
    weak = page.get_by_role("list", name="Ideas to read again").get_by_role("link")
    idea = weak.first.inner_text()
    assert 1 <= weak.count() <= 2
    weak.first.click()
    expect(page.locator(":target")).to_contain_text(idea)
    page.go_back()
    expect(page.get_by_role("heading", name="8 of 10 right")).to_be_visible()

    page.clock.set_fixed_time(now + timedelta(minutes=5))
    page.get_by_role("button", name="Ten more").click()
    second = [answer(page) for _ in range(10)]
    assert {*first[:2]} <= {*second} and len({*first, *second}) == 12

    def due(after):
        page.clock.set_fixed_time(now + timedelta(days=after))
        page.goto(address + "review/?" + str(after))
        return int(re.search(r"12 questions: (\d+) due", page.locator(".review").inner_text())[1])

    assert (due(0.5), due(1)) == (0, 12)
    page.get_by_role("button", name="Deal ten").click()
    for _ in range(10):
        answer(page)
    assert (due(2.5), due(3.1)) == (2, 12)

    page.goto(address + "progress/")
    expect(page.locator("#so-far")).to_contain_text(re.compile("done [1-9]"))
    work, other = save(page), progress(visit)
    assert sum(len(task["reviews"]) for task in json.loads(work)["work"].values()) > 20
    bring(other, work)
    assert json.loads(save(other))["work"] == json.loads(work)["work"]


def test_a_link_of_format_1_deals_its_test_and_a_damaged_one_says_so(visit, address):
    page = visit(FORMAT_1)
    form = page.locator(".review form")
    controls.answer(form, right=False)
    expect(form.get_by_role("status")).to_contain_text("Not quite.")
    controls.answer(form)  # too late to count
    page.reload()  # which goes on from there, and gives no second try
    expect(form.locator(".asked")).to_contain_text(re.compile(r"w=−2\b.*b=−10\b"))
    answer(page)
    drag(form, (0.2, 0.8), (0, 0.4))
    drag(form, (0.8, 0.6), (0.8, 0))
    form.get_by_role("button", name="Check").click()
    page.get_by_role("button", name="Next").click()
    expect(page.locator(".review")).to_contain_text("2 of 3 right")
    expect(page.locator(".review a[href$='#what-the-score-means']")).to_be_visible()
    for link, said in [
        (FORMAT_1[:-9], "cut short"),
        ("review/#" + quote(FORMAT_1.split("#")[1], safe=""), "a test of 3 questions"),
        (FORMAT_1.replace("v=1", "v=3"), "newer version"),
        (FORMAT_1.replace("~3", "~999"), "cannot deal the numbers that were set for 1"),
        (FORMAT_2.replace(CODE, "zzzz"), "cannot deal the numbers that were set for 1"),
        (FORMAT_1.replace(":odds", ":gone"), "no longer has 1"),
    ]:
        page.goto(address + link)
        expect(page.get_by_role("alert")).to_contain_text(said)


def test_a_teacher_sets_one_test_by_a_link_and_several_on_paper(visit, address, site):
    quiz = soup(site / "lessons/overfitting").select_one("[data-name$='#far-away']")
    right = quiz.select("label")[quiz.select("li").index(quiz.select_one("[data-right=true]"))].text
    page = review(visit, "overfitting", "likelihood")
    page.get_by_text("set a paper").click()
    page.get_by_role("textbox", name="Questions").fill("13")
    page.get_by_role("button", name="Make a link").click()
    expect(page.locator(".review")).to_contain_text("Choose from 1 to 12 questions.")
    page.get_by_role("textbox", name="Questions").fill("4")
    page.get_by_role("button", name="Make a link").click()
    link, seen = page.get_by_label("The test's link").input_value(), []
    for student in (visit(link.removeprefix(address)) for _ in range(2)):
        seen.append([(student.locator("form").inner_text(), answer(student)) for _ in range(4)])
    assert seen[0] == seen[1]

    page.evaluate("window.print = () => {}")
    page.get_by_role("textbox", name="Questions").fill("12")
    expect(page.get_by_label("The test's link")).to_be_hidden()
    page.get_by_role("textbox", name="Versions").fill("3")
    page.get_by_role("button", name="Print the versions").click()
    versions, keys = page.locator(".version").all(), page.locator(".marking ol").all()
    assert len({tuple(each.locator("form").evaluate_all(NAMES)) for each in versions}) == 3
    for version, key in zip(versions, keys, strict=True):
        lines = dict(
            zip(version.locator("form").evaluate_all(NAMES), key.locator("li").all(), strict=True)
        )
        assert lines["lessons/overfitting#turns"].text_content() == "160"
        choice = version.locator("[data-name$='#far-away'] label", has_text=right).locator("b")
        assert lines["lessons/overfitting#far-away"].text_content() == choice.text_content()
        degree = int(
            re.search(
                r"degree (\d)", version.locator(".practice", has_text="degree").text_content()
            )[1]
        )
        assert int(lines["overfitting/practice.py"].text_content()) == degree * (degree + 3) // 2
    sheets = [each.extract_text() for each in PdfReader(io.BytesIO(page.pdf())).pages]
    assert re.search(r"Paper \d+, version 1", sheets[0]) and re.match(r"\d+\sKey", sheets[-1])
    assert not re.search("Right:|Deal ten|Solution", "".join(sheets))

    first = page.locator(".papers").text_content()
    page.reload()
    page.evaluate("window.print = () => {}")
    page.get_by_text("set a paper").click()
    page.get_by_role("button", name=re.compile(r"Print \d+ again")).click()
    expect(page.locator(".papers")).to_have_text(first)


def test_printed_versions_are_even_and_ask_nothing_twice(visit):
    page = review(visit, "decision-rule", "overfitting")
    page.evaluate("window.print = () => {}")
    page.get_by_text("set a paper").click()
    page.get_by_role("textbox", name="Versions").fill("40")
    page.get_by_role("button", name="Print the versions").click()
    read = """all => all.map(version => [...version.querySelectorAll('form')].map(form => [
      form.dataset.name.includes('overfitting'), 'draw' in form.dataset,
      'tolerance' in form.dataset,
      form.querySelector('legend, p').textContent.replace(/\\P{L}/gu, '')]))"""
    versions = page.locator(".version").evaluate_all(read)
    assert len({str(sorted(kind for *kind, _ in version)) for version in versions}) == 1
    assert {len({words for *_, words in version}) for version in versions} == {10}


def test_a_set_test_is_marked_whole_and_can_be_taken_up_another_day(visit, address):
    page = review(visit, "rare-classes")
    page.goto(address + FORMAT_1)
    missed = answer(page, right=False)
    answer(page)
    page.get_by_role("button", name="Stop here").click()
    expect(page.get_by_role("heading", name="1 of 3 right, and 1 not answered")).to_be_visible()
    page.get_by_role("button", name="Go on").click()
    expect(page.get_by_role("heading", name="Question 3 of 3")).to_be_visible()
    later = page.context.new_page()
    later.goto(address + FORMAT_1)
    expect(later.get_by_role("heading", name="Question 3 of 3")).to_be_visible()

    later.goto(address + "review/")
    later.get_by_role("button", name="Deal ten").click()
    assert missed in [answer(later) for _ in range(7)]  # though its lesson is not ticked
    later.goto(address + "lessons/decision-rule/")
    expect(later.locator(".practice.done")).to_be_visible()


def test_a_link_keeps_its_numbers_when_a_release_drops_a_set(visit, site):
    problem = soup(site / "lessons/decision-rule").select_one("[data-name$='/practice.py'] .asked")

    def without_the_second_set(route):
        html = re.sub(
            r"(?s)<template><div>(?:(?!</template>).)*</template>", drop, route.fetch().text()
        )
        route.fulfill(body=html, content_type="text/html")

    def drop(found):
        seen.append(next(problem.stripped_strings) in found[0])
        return "" if seen[-1] and sum(seen) == 1 else found[0]

    page = visit("reference/credits/")
    page.route(re.compile(r"/review/\?"), without_the_second_set)
    for number, link in enumerate([FORMAT_2, "review/#v=1&test=decision-rule/practice.py~3&n=1"]):
        seen = []
        page.goto(page.url.partition("/course/")[0] + "/course/" + link.replace("#", f"?{number}#"))
        expect(page.locator(".review .asked")).to_contain_text(re.compile(r"w=−2\b.*b=−10\b"))
        assert any(seen)


def test_a_wrong_answer_begins_a_lesson_and_a_wrong_clock_hides_no_miss(visit):
    page = visit("review/")
    page.evaluate("""() => {
      const save = (key, list) =>
        localStorage[`decision-boundaries:/course/:${key}`] = JSON.stringify({v: 2, list});
      save('reviews:lessons/sigmoid#odds', [[Date.now() - 9, 0], [Date.now() + 3e10, 1]]);
      save('answers:lessons/overfitting#weights', ['3']);
      save('spare:thresholds/cheapest', ['pass']);
    }""")
    page.get_by_role("button", name="Those I have begun").click()
    expect(page.locator("[data-part=lessons] :checked")).to_have_count(3)
    expect(page.locator("[data-part=due]")).to_contain_text("1 due again")


def test_a_build_without_solutions_prints_no_key(browser, bare_site):
    with served(bare_site) as url, browser.new_context() as context:
        page = context.new_page()
        page.goto(url + "review/#set-a-paper")
        page.evaluate("window.print = () => {}")
        page.get_by_role("button", name="Print the versions").click()
        expect(page.locator(".version")).to_have_count(4)
        expect(page.locator(".marking, .papers [data-right]")).to_have_count(0)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_the_summary_is_two_sides_of_the_lessons_own_equations(visit, site, paper):
    page = visit("summary/", 700)
    taught = {
        str(math)
        for p in LESSONS
        for math in soup(site / "lessons" / p.stem).select(".equation:has(+ .working[id]) math")
    }
    shown = soup(site / "summary").select(".point math")
    assert len(shown) >= 25 and {*map(str, shown)} <= taught
    page.emulate_media(media="print")
    spare = "all => all.map(box => box.scrollWidth - box.clientWidth)"
    assert max(page.locator(".equation").evaluate_all(spare)) <= 0
    assert len(PdfReader(io.BytesIO(page.pdf(format=paper))).pages) == 2
