"""What holds for the course's own pages, snippets and exercises."""

import json
import os
import re
import subprocess
import sys

import numpy as np
import pytest
from bs4 import BeautifulSoup
from matplotlib import rc_params_from_file

import boundaries as bd
from boundaries.plot import drawing
from lessonkit.document import Text, plain
from lessonkit.write.figures import for_dark
from tests.serving import ROOT
from tests.support import (
    DOCS,
    LABS,
    LESSONS,
    PAGES,
    PUBLISHED,
    blocks,
    lab_parts,
    soup,
    tree,
    url_of,
)

SNIPPETS = ROOT / "snippets"


def test_a_quizs_tolerance_is_what_its_question_asks_for():
    numeric = [node for _, node in blocks("quiz") if "tolerance" in node.attrs.options]
    assert len(numeric) >= 11
    for quiz in numeric:
        asked = re.search(r"(one|two|three) decimal place", quiz.text)
        half_a_unit = {"one": 0.05, "two": 0.005, "three": 0.0005}[asked[1]] if asked else 0
        assert quiz.attrs.options["tolerance"] == half_a_unit, quiz.text


def test_a_practice_problems_tolerance_is_what_it_asks_for():
    found = blocks("practice")
    assert len({page for page, _ in found}) >= 16
    for _, node in found:
        rounded = "two decimal places" in plain(node.children)
        assert node.attrs.options.get("tolerance", 0) == 0.005 * rounded, node.text


def test_published_code_keeps_the_name_that_readers_work_is_saved_under():
    shown = {node.text for kind in ("exercise", "snippet") for _, node in blocks(kind)}
    shown |= {part.name for page in LABS for part in lab_parts(page)}
    assert set(PUBLISHED) <= shown


def test_published_questions_keep_the_names_that_answers_are_saved_under(site):
    course = json.loads((site / "assets/tasks.json").read_text())
    names = {task["name"] for lesson in course for task in lesson["tasks"]}
    assert set((ROOT / "tests/course/saved_tasks.txt").read_text().split()) <= names


@pytest.mark.parametrize("name", ["straight-boundaries/scores.py", "classification/logistic.py"])
def test_a_snippet_prints_the_same_when_it_runs_alone(site, name):
    environment = os.environ | {"MPLBACKEND": "agg"}
    printed = subprocess.check_output([sys.executable, SNIPPETS / name], env=environment, text=True)
    page = BeautifulSoup(
        (site / "lessons" / name).with_name("index.html").read_bytes(), "html.parser"
    )
    assert printed.rstrip() in [output.get_text() for output in page.select("samp")]


def test_the_clinic_quotes_the_code_that_drew_its_pictures():
    entries = (DOCS / "plot-clinic.md").read_text("utf-8").split("\n## ")[1:-1]  # less practice
    assert len(entries) >= 10
    for entry in entries:
        wrong, mended = (
            (SNIPPETS / n).read_text("utf-8") for n in re.findall(r"\| (\S+\.py)", entry)
        )
        mistake, fix = re.findall(r"\*\*The (?:mistake|fix):\*\*[^`]*`([^`]+)`", entry)
        assert f"{mistake}  # the mistake" in wrong
        assert fix in mended and mistake not in mended


def test_a_hint_names_only_what_its_starter_imports():
    for _, node in blocks("exercise"):
        starter = (SNIPPETS / node.text / "starter.py").read_text("utf-8")
        for module in re.findall(r"\b(bd|np)\.", plain(node.children)):
            assert f" as {module}" in starter, node.text


def test_twelve_lessons_have_a_figure_that_can_be_redrawn_in_the_page(site, runtime):
    pages = [soup(site / url_of(page)) for page in LESSONS]
    drawn = [p for p in pages if p.select(":not(.explorer *).snippet:has(figure):has(.editor)")]
    assert len(drawn) >= 12


def test_the_labs_birds_are_the_packages():
    every = np.column_stack(bd.datasets.penguins("Chinstrap", against="Adelie")).tolist()
    birds = np.loadtxt(DOCS / "labs/bills.csv", delimiter=",").tolist()
    assert len(birds) == 100 and all(birds.count(bird) <= every.count(bird) for bird in birds)


def test_the_pages_colours_are_the_figures():
    cycle = rc_params_from_file(ROOT / "src/boundaries/course.mplstyle")["axes.prop_cycle"]
    colours = cycle.by_key()["color"]
    assert colours[:4] == drawing.COLOURS[:4]
    styles = (ROOT / "src/web/styles/page.css").read_text()
    names = {"class-0": colours[0], "class-1": colours[1], "curve": colours[3], "guide": colours[4]}
    for name, colour in (names | {"ink": drawing.INK}).items():
        assert re.findall(rf"--{name}: (#\w+)", styles) == [colour, for_dark(colour)]


def test_no_lessons_number_is_typed_where_a_new_lesson_would_make_it_wrong():
    texts = [n.text for page in PAGES + LABS for n in tree(page).root.find(Text)]
    texts += [
        p.read_text("utf-8") for p in SNIPPETS.rglob("*") if p.suffix in (".py", ".js", ".html")
    ]
    assert re.findall(r"(?i)\blessons?\s+\d+", "|".join(texts)) == []


def test_each_page_has_a_link_that_leads_to_its_source(site):
    for page in PAGES + LABS:
        html = (site / url_of(page) / "index.html").read_text("utf-8")
        assert f"/source/edit/main/docs/{page.relative_to(DOCS).as_posix()}" in html
