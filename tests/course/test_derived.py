"""What is made from the pages keeps their meaning: excerpts, Explain, the summary, the sitemap."""

import json
import re

import pytest

from lessonkit.equations import mathml, symbols
from lessonkit.equations.linear import linear
from tests.support import LESSONS, soup, unavailable


@pytest.mark.parametrize(
    ("latex", "text"),
    [
        (r"1/\sqrt{2} = 0.707", "1/√2 = 0.707"),
        ("x_1^2 + x_2^2", "x₁² + x₂²"),
        (r"\frac{1}{1 + e^{-z}}", "1/(1 + e^(−z))"),
        (r"\frac{\lambda}{2m} \sum_j w_j^2", "(λ/(2m))∑ⱼ wⱼ²"),
        (r"\ln \frac{p}{1 - p}", "ln (p/(1 − p))"),
        (r"\sqrt{2} x - \sqrt{a + b}", "√2 x − √(a + b)"),
        (r"\hat{y} = c_{FP} p", "y\u0302 = c_FP p"),
        (r"\binom{n}{k}", "(…)"),
        (r"\begin{aligned} a &= b \\ &= c \end{aligned}", "…"),
    ],
)
def test_mathematics_as_text_means_the_same_or_is_left_out(latex, text):
    assert linear(mathml.typeset(latex, display=False)) == text


def test_no_excerpt_holds_a_files_name_or_a_flattened_power(site):
    if not (site / "assets/search.json").exists():
        unavailable("The search needs npm.")
    sections = json.loads((site / "assets/search.json").read_text("utf-8"))["sections"]
    text = "\n".join(section["text"] for section in sections)
    assert "x₁² + x₂²" in text and "1/√2" in text
    assert re.findall(r"\S+/\w+\.py\b|\b[wx]\d\d\b|\be−z", text) == []


def test_explain_takes_each_meaning_from_a_lesson_that_the_reader_has_met(site):
    meanings = {dd.text for dd in soup(site / "lessons/fitting").select(".working dd")}
    assert "a feature's mean" in meanings and "the mean of class 1" not in meanings


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda page: page.stem)
def test_explain_leads_to_its_code_and_leaves_no_value_to_find(site, lesson):
    page = soup(site / "lessons" / lesson.stem)
    for working in page.select(".working[id]"):
        function = working.code.text
        assert function in page.select_one(working.select_one("a[href^='#check']")["href"]).text
        for line in working.select(".worked math"):
            after = mathml.characters(str(line)).partition("=")[2]
            assert not re.search(r"f[01]\(|(?<![\d.−])([\d.]+)[<>≤≥]\1(?![\d.])", after), after


def test_the_summary_names_each_of_its_letters(site):
    page = soup(site / "summary")
    key = {name[0] for math in page.select("article > p math") for name in symbols.names(str(math))}
    missing = set()
    for point in page.select(".point"):
        key |= set(re.findall(r"(?<![\w'’])\w(?![a-z’'])", point.p.text))
        used = {name for math in point.select("math") for name in symbols.names(str(math))}
        missing |= {n[0] for n in used if re.match(r"[^\W\d]([_′]|$)", n)} - key
    assert missing <= {"𝐰", "𝐱"}


def test_a_related_word_is_not_given_another_words_meaning(course):
    entry = "# Glossary\n\n### Collinear\n\nNear copies.\n\nAlso: collinearity\n\nRelated: VIF\n"
    text = "# Home\n\nThe VIF measures collinearity."
    page = course.build({"docs/reference/glossary.md": entry, "docs/index.md": text})
    assert [term.text for term in page.select("a.term")] == ["collinearity"]


def test_the_sitemap_lists_each_page_once_and_no_copies(site):
    listed = re.findall(
        "<loc>http://localhost/course/(.*)</loc>", (site / "sitemap.xml").read_text()
    )
    assert {"", "lessons/sigmoid/", "playground/"} <= {*listed}
    assert [url for url in listed if url.startswith(("embed/", "book/"))] == []
