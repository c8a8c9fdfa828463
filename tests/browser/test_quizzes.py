import re

from playwright.sync_api import expect


def test_each_choice_gets_its_own_explanation(visit):
    quiz = visit("lessons/decision-rule/").locator(".quiz").first
    verdict = quiz.get_by_role("status")
    quiz.get_by_role("button", name="Check").click()
    expect(verdict).to_have_text("Choose an answer.")
    quiz.get_by_text("Class 0, because").first.click()
    quiz.get_by_role("button", name="Check").click()
    expect(verdict).to_contain_text("Not quite. 0.5 is the threshold")
    quiz.get_by_role("radio").first.press("ArrowDown")
    expect(verdict).to_be_empty()
    quiz.page.keyboard.press("Enter")
    expect(verdict).to_have_text("Right. Its probability is 0.55, a little above one half.")


def test_a_number_may_be_written_in_many_ways(visit):
    quiz = visit("lessons/sigmoid/").locator(".quiz[data-tolerance]:not(.practice)")
    verdicts = dict.fromkeys(
        ["0.27", ".27", "0,27", " 0.270 ", "27%", "27/100", "0.269", "p = 0.27", "≈0.27"], "Right."
    )
    verdicts |= {"0.28": "is too high.", "0.26": "is too low.", "-0.27": "the sign"}
    verdicts |= {"0.3": "more decimal places", "-0.5": "is too low.", "27": "a percentage"}
    verdicts |= {"0.27 cm": "Type one number", "1 - p = 0.27": "Type one number"}
    verdicts |= {"0.73": "probability of class 0", "-1": "is the score", "−1": "is the score"}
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
        "decision-rule": {"1,500": "Right.", "1.51": "Not quite.", "2/3": "upside down"},
    }.items():
        quiz = visit(f"lessons/{lesson}/").locator(".quiz[data-tolerance]:not(.practice)")
        for typed, said in verdicts.items():
            quiz.get_by_label("Your answer").fill(typed)
            quiz.page.keyboard.press("Enter")
            expect(quiz.get_by_role("status")).to_contain_text(said)


def test_numbers_are_read_as_people_type_them(visit, address):
    spellings = {
        (2000,): ["2 000", "2\u202f000", "2'000", "2k", "2e3", "2 x 10^3", "2×10³", "2000 nodes"],
        (1,): ["1 node", "1 centimeter", "1 Node."],
        (2000, 2): ["2,000"],
        (2, 2000): ["2.000"],
        (1234.5,): ["1,234.5", "1.234,5", "1 234,5"],
        (4,): ["4 cm", "4cm", "4.", "+4", "x=4", "x₁ = 4", "about 4", "４", "4 centimetres"],
        (1.5,): ["x = 1.5", "1 1/2", "1½", "3/2", "1,5", "~1.5", "150 %", "1.5."],
        (-1.5,): ["−1.5", "- 1 1/2", "3/-2", "–1,5 °C"],
        (0.125,): ["0,125", "0.125", "⅛"],
        (): [
            "",
            "four",
            "3 or 4",
            "1 2",
            "1/0",
            "1.2.3",
            "2+2",
            "-",
            "1" * 5000 + "!",
            "3 squared",
            "3²",
            "1 and a half",
            "4 mm",
            "4 metres",
            "2x = 4",
            "x >= 4",
            "not 4",
            "2 x 103",
        ],
    }
    read = f"async all => {{ const {{ readings }} = await import('{address}assets/js/readings.js');"
    read += "return all.map(text => readings(text, ['nodes', 'cm', '°C'])) }"
    page = visit("reference/credits/")
    for numbers, texts in spellings.items():
        found = dict(zip(texts, page.evaluate(read, texts), strict=True))
        assert found == {text: list(numbers) for text in texts}


def test_a_practice_problem_deals_every_set_of_numbers_and_marks_each(visit):
    box = visit("lessons/decision-rule/", 360).locator(".practice")
    seen = []
    for _ in range(13):
        asked = box.locator(".asked").text_content().replace("−", "-")
        w, b = map(float, re.search(r"w=(\S+) and b=(\S+)\?", asked).groups())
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
    asked = page.locator(".practice.live .asked")
    page.get_by_role("button", name="New numbers").click()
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
    expect(page.locator(".menu .finished")).to_have_text("2. From score to probability")
