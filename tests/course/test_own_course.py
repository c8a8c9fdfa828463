"""A teacher's own course is one edit, to `nav`."""

import json
import re

import pytest
from bs4 import BeautifulSoup

from tests.conftest import KNOWN
from tests.serving import ROOT
from tests.support import LESSONS, build_course

EIGHT = ["straight-boundaries", "sigmoid", "thresholds", "decision-rule", "overfitting"]
EIGHT += ["fitting", "curved-boundaries", "rare-classes"]


def soup(folder):
    return BeautifulSoup((folder / "index.html").read_bytes(), "html.parser")


@pytest.mark.slow
@pytest.mark.usefixtures("site")  # so that no snippet runs again
def test_eight_lessons_in_another_order(tmp_path):
    paths = [f"lessons/{name}.md" for name in EIGHT]
    done = build_course(tmp_path, f"nav:\n  - index.md\n  - Ours: {paths}\n  - book.md\n")
    assert done.returncode == 0, done.stdout
    assert "“Straight boundaries” needs “The decision rule”, which comes after it." in done.stdout

    counted = json.loads((tmp_path / "assets/tasks.json").read_text())
    assert [page["url"] for page in counted] == [f"lessons/{name}/" for name in EIGHT]
    chapters = [link.text for link in soup(tmp_path / "book").select(".contents a")]
    assert chapters == [page["title"] for page in counted]
    assert chapters[0] == "1. Straight boundaries"
    assert len(soup(tmp_path).select(".cards li")) == len(LESSONS)
    assert soup(tmp_path / "lessons/likelihood").h1.text.startswith("Why this loss?")
    assert "he optional lesson “Classification”" in soup(tmp_path / "lessons/sigmoid").text


def test_the_course_builds_in_the_order_that_mkdocs_yml_gives(site, tmp_path):
    settings = (ROOT / "mkdocs.yml").read_text("utf-8")
    if KNOWN.partition("\n")[2] not in settings:  # or else that is the order of `site`
        done = build_course(site := tmp_path)
        assert done.returncode == 0, done.stdout
    counted = [page["url"] for page in json.loads((site / "assets/tasks.json").read_text())]
    listed = [f"{path}/" for path in re.findall(r"\b(lessons/[\w-]+)\.md", settings)]
    assert [url for url in counted if url.startswith("lessons/")] == listed


def test_no_lesson_speaks_of_its_place_in_the_order():
    words = ("next lesson", "last lesson", "previous lesson", "earlier lesson", "Part I")
    texts = {page.name: " ".join(page.read_text("utf-8").split()) for page in LESSONS}
    assert [(name, word) for name in texts for word in words if word in texts[name]] == []
