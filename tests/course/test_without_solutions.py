"""The course as `SOLUTIONS=false` builds it."""

import re

import nbformat
import pytest

from tests.serving import ROOT
from tests.support import DOCS, LABS, LESSONS, answers, mark, soup, url_of

pytestmark = pytest.mark.slow


def notebook(site, page):
    return nbformat.read(site / url_of(page) / f"{page.stem}.ipynb", 4)


def everything(site, page):
    """All that a reader is sent of a page: its text, its attributes and its notebook."""
    html = soup(site / url_of(page))
    hidden = [str(value) for tag in html.select(".editor") for value in tag.attrs.values()]
    cells = [cell.source.replace("\\n", "\n") for cell in notebook(site, page).cells]
    return " ".join(" ".join([html.get_text(), *hidden, *cells]).split())


def test_no_page_or_notebook_holds_a_solution(site, bare_site):
    problems = exercises = 0
    for page in LESSONS + LABS:
        full, bare = soup(site / url_of(page)), everything(bare_site, page)
        for fold in full.select("div.solution"):
            problems += 1
            said = (text for text in fold.strings if not text.find_parent(class_="needs-js"))
            longest = max((" ".join(text.split()) for text in said), key=len)
            assert longest not in bare, page
        for editor in full.select(".exercise .editor"):
            exercises += 1
            assert " ".join(editor["data-solution"].split()) not in bare, page
        assert not re.search("(MISTAKES|EARLIER) =", bare) and "moved_circle" not in bare
        for cell in notebook(bare_site, page).cells:
            assert not re.search("<summary>.*?(Solution|What it shows)", cell.source) or (
                "**Practice" in cell.source
            ), cell.source
    assert problems >= 60 and exercises >= 29
    book = soup(bare_site / "book")
    assert book.select(".exercise") and not book.select("div.solution, .exercise .solution")


@pytest.mark.parametrize("page", [*LESSONS, *LABS, DOCS / "plot-clinic.md"], ids=url_of)
def test_answers_get_the_same_marks(bare_site, page):
    for editor in soup(bare_site / url_of(page)).select(".exercise .editor"):
        kept = answers(folder := ROOT / "snippets" / editor["data-name"])
        for kind in ("right", "wrong"):
            for answer in kept[kind]:
                report = mark(folder, answer["code"], editor["data-checks"])
                assert bool(report.get("right")) == (kind == "right"), answer


@pytest.mark.xdist_group("labs")
@pytest.mark.parametrize("page", LABS, ids=url_of)
def test_a_lab_runs_without_its_solution_cells(bare_site, page, tmp_path, execute):
    """A student solves each exercise as they come to it, as later cells may call it."""
    book = notebook(bare_site, page)
    tasks = [cell for cell in book.cells if cell.source.startswith("%%exercise")]
    for cell in tasks:
        name = cell.source.split()[1]
        cell.source = f"%%exercise {name}\n{(ROOT / 'snippets' / name / 'solution.py').read_text()}"
    execute(book, tmp_path)
    for cell in tasks:
        assert "Right. All" in "".join(out.get("text", "") for out in cell.outputs)
