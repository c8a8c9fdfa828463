import re

from playwright.sync_api import expect

from tests.browser.controls import answer


def question(visit, lesson, name):
    return visit(f"lessons/{lesson}/").locator(f"[data-name$='#{name}']")


def test_each_choice_gets_its_own_explanation(visit):
    quiz = question(visit, "decision-rule", "prediction")
    verdict = quiz.get_by_role("status")
    quiz.get_by_role("button", name="Check").click()
    expect(verdict).to_have_text("Choose an answer.")
    why = answer(quiz, right=False).locator(".why").text_content()
    expect(verdict).to_have_text(f"Not quite. {why}")
    quiz.page.keyboard.press("ArrowDown")
    expect(verdict).to_be_empty()
    why = answer(quiz).locator(".why").text_content()
    expect(verdict).to_have_text(f"Right. {why}")


def test_a_number_may_be_written_in_many_ways(visit):
    quiz = question(visit, "sigmoid", "probability")
    _, other, score = quiz.locator("li .why").all_text_contents()
    verdicts = dict.fromkeys(
        ["0.27", ".27", "0,27", " 0.270 ", "27%", "27/100", "0.269", "p = 0.27", "≈0.27"], "Right."
    )
    verdicts |= {"0.28": "is too high.", "0.26": "is too low.", "-0.27": "the sign"}
    verdicts |= {"0.3": "more decimal places", "-0.5": "is too low.", "27": "a percentage"}
    verdicts |= {"0.27 cm": "Type one number", "1 - p = 0.27": "Type one number"}
    verdicts |= {"0.73": other, "-1": score, "−1": score}
    verdicts |= {"0.9": "is too high", "": "Type one number", "<b>x": "Type one number"}
    for typed, said in verdicts.items():
        quiz.get_by_label("Your answer").fill(typed)
        quiz.page.keyboard.press("Enter")
        expect(quiz.get_by_role("status")).to_contain_text(said)
        if said == "Right.":
            expect(quiz.get_by_role("status").locator("math").first).to_be_visible()


def test_a_spelling_with_two_readings_is_right_if_either_is(visit):
    for lesson, verdicts in {
        "prediction-regions": {"2,000": "Right.", "2.000": "Right.", "2001": "Not quite."},
        "decision-rule": {"1,500": "Right.", "1.51": "Not quite.", "2/3": "Not quite."},
    }.items():
        quiz = visit(f"lessons/{lesson}/").locator(".quiz[data-tolerance]:not(.practice)").first
        for typed, said in verdicts.items():
            quiz.get_by_label("Your answer").fill(typed)
            quiz.page.keyboard.press("Enter")
            expect(quiz.get_by_role("status")).to_contain_text(said)


def test_a_practice_problem_deals_every_set_of_numbers_and_marks_each(visit):
    box = visit("lessons/decision-rule/", 360).locator("[data-name$='/practice.py']")
    seen = []
    for _ in range(13):
        asked = box.locator(".asked").text_content().replace("−", "-")
        w, b = map(float, re.search(r"(?s)w=(-?[\d.]*\d).*b=(-?[\d.]*\d)", asked).groups())
        seen.append((w, b))
        for typed, verdict in [(b / w, "Not quite. Check the sign."), (-b / w, "Right.")]:
            box.get_by_role("textbox").fill(str(typed))
            box.get_by_role("button", name="Check").click()
            expect(box.get_by_role("status")).to_contain_text(verdict)
        box.get_by_role("button", name="New numbers").click()
        expect(box.get_by_role("textbox")).to_have_value("")
    assert len(set(seen)) == 12 and seen[-1] == seen[0]


def test_numbers_last_through_a_reload_and_not_everyone_gets_the_same(visit):
    page, seen = visit("lessons/decision-rule/"), set()
    asked = page.locator(".practice.live .asked").first
    page.get_by_role("button", name="New numbers").first.click()
    before = asked.text_content()
    page.reload()
    expect(asked).to_have_text(before)
    for step in (0.23, 0.41, 0.77):
        page.evaluate("sessionStorage.clear()")
        page.add_init_script(f"{{ let last = 0; Math.random = () => (last += {step}) % 1 }}")
        page.reload()
        seen.add(asked.text_content())
    assert len(seen) > 1


def test_the_lesson_on_the_sigmoid_is_finished_without_its_exercise(visit):
    page = visit("lessons/sigmoid/")
    page.evaluate("""() => {
      for (const { dataset } of document.querySelectorAll('.page > .quiz'))
        localStorage[`decision-boundaries:/course/:solved:${dataset.name}`] = '{"v": 2}';
    }""")
    page.reload()
    expect(page.locator(".menu .finished")).to_have_attribute("aria-current", "page")
