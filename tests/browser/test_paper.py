"""A lesson on paper, the book, and its PDF."""

import re
from io import BytesIO

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.browser.controls import answer
from tests.serving import CHROMIUM, NO_CHROMIUM
from tests.support import LABS, LESSONS, mkdocs, snippet, unavailable


def pages(pdf):
    return [" ".join(page.extract_text().split()) for page in PdfReader(BytesIO(pdf)).pages]


def longest_run(text):
    """The start of its longest stretch of plain words."""
    return max(re.findall("[a-z ]+", " ".join(text.split())), key=len).strip()[:30]


def test_a_lesson_has_light_figures_room_to_write_and_no_controls(visit):
    page = visit("lessons/straight-boundaries/", 700, color_scheme="dark")
    page.emulate_media(media="print")
    hidden = ":is(button, textarea, .only-dark, .masthead, .solution, .links):visible"
    assert page.locator(hidden).count() == 0
    expect(page.locator(".explorer img.only-light").first).to_be_visible()
    expect(page.locator(".exercise code").first).to_be_visible()
    assert page.locator(".exercise .room").bounding_box()["height"] > 100
    expect(page.locator("article > p").first).to_have_css("color", "rgb(31, 36, 48)")


def test_answers_are_gathered_at_the_end_or_left_out(visit):
    page = visit("lessons/classification/")
    why = answer(page.locator("form.quiz").first).locator(".why").text_content()
    page.evaluate("document.querySelectorAll('article details').forEach(fold => fold.open = true)")
    page.evaluate("print = () => document.body.dataset.printed = true; 0")
    page.get_by_role("button", name="Print").click()
    expect(page.locator("body")).to_have_attribute("data-printed", "true")

    code = page.locator(".exercise .solution code").text_content().strip().splitlines()[-1]
    worked = page.locator("div.solution").first.text_content()
    secrets = [longest_run(why), code.strip(), longest_run(worked)]
    lesson, answers = " ".join(pages(page.pdf())).split("Answers: ")
    for secret in secrets:
        assert secret in answers and secret not in lesson
    number = page.locator("li[data-right=true][data-number]").first.get_attribute("data-number")
    assert f"Right: {float(number):g} " in answers
    numbers = [int(number) for number in re.findall(r"See answer A(\d+)", lesson)]
    assert numbers == list(range(1, page.locator(".solution").count() + 1))
    expect(page.locator(".on-paper")).to_have_count(0)

    page.locator(".tools summary").click()
    page.get_by_label("with answers").uncheck()
    handout = " ".join(pages(page.pdf()))
    assert "Problems" in handout
    assert not any(words in handout for words in [*secrets, "See answer"])


def test_the_book_holds_the_course_and_its_links_work(visit, address, site):
    page = visit("book/")
    titles = page.locator(".contents a").all_text_contents()
    headings = page.locator(".chapter > h1").all_text_contents()
    assert [heading.removesuffix("¶") for heading in headings] == titles
    assert len(titles) > len(LESSONS + LABS)
    ids = page.locator("article [id]").evaluate_all("all => all.map(part => part.id)")
    assert len(ids) == len(set(ids))
    links = page.locator("article a[href]").evaluate_all("all => all.map(link => link.href)")
    for link in {link for link in links if link.startswith(address)}:
        path, _, anchor = link.removeprefix(address).partition("#")
        assert anchor in ids if path == "book/" else (site / path).exists(), link
    page.locator(".contents").get_by_role("link", name=titles[7]).click()
    expect(page.get_by_role("heading", name=titles[7])).to_be_in_viewport()


def test_the_pdf_has_page_numbers_and_links(course):
    if not CHROMIUM:
        unavailable(NO_CHROMIUM)
    drawing = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()"
    words = "Words.\n\n" * 90
    course.dress()
    course.configure("nav: [index.md, Part: [one.md, two.md], book.md]", pdf=True)
    course.write(
        {
            "snippets/s.py": drawing,
            "docs/one.md": f"# First\n\n[On](two.md)\n\n{words}## More\n\n{words}",
            "docs/two.md": "# Second\n\n" + snippet("s.py", "A rising line."),
            "docs/book.md": "# Book\n\n/// book\n///",
        }
    )
    done = mkdocs("build", "--strict", cwd=course.root, CHROMIUM=CHROMIUM)
    assert done.returncode == 0, done.stdout
    pdf = (course.root / "site/book/decision-boundaries.pdf").read_bytes()
    printed = pages(pdf)
    number = int(re.search(r"Second (\d+)", printed[0])[1])
    assert number > 3 and "Second" in printed[number - 1]
    assert len(PdfReader(BytesIO(pdf)).pages[0].annotations) >= 3
    _, first, (section,), second = PdfReader(BytesIO(pdf)).outline
    assert [first.title, section.title, second.title] == ["First", "More", "Second"]
    assert b"/URI" not in pdf and course.page("book").select("a[href$='.pdf']")

    done = mkdocs("build", cwd=course.root, CHROMIUM="no-such-browser")
    assert done.returncode and "The PDF needs Chromium" in done.stdout
