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
    quiz = visit("lessons/sigmoid/").locator(".quiz[data-tolerance]")
    verdicts = dict.fromkeys(
        ["0.27", ".27", "0,27", " 0.270 ", "27%", "27/100", "0.28", "0.26"], "Right."
    )
    verdicts |= {"0.73": "probability of class 0", "-1": "is the score", "−1": "is the score"}
    verdicts |= {"0.29": "Try again", "": "Type a number", "<b>x": "Type a number"}
    for typed, said in verdicts.items():
        quiz.get_by_label("Your answer").fill(typed)
        quiz.page.keyboard.press("Enter")
        expect(quiz.get_by_role("status")).to_contain_text(said)
        if said == "Right.":
            expect(quiz.get_by_role("status").locator("math").first).to_be_visible()
