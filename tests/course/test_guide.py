"""The contributor guide's examples work as they stand."""

import re
import shutil
from collections import defaultdict

from lessonkit import source
from tests.course import formulas
from tests.course.equations import verify
from tests.serving import ROOT
from tests.support import DOCS

EXAMPLE = re.compile(r'^```\w+ title="(.*?)"\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def test_every_example_builds_and_passes_its_checks(course):
    files = defaultdict(str)
    for name, text in EXAMPLE.findall((DOCS / "contributing.md").read_text("utf-8")):
        files[name] += text + "\n"
    for folder in ("snippets/explorers", "overrides/explorers"):
        shutil.copytree(ROOT / folder, course.root / folder)
    course.build(files)

    page = course.page("lessons/steepness")
    assert "the model is 73% sure" in page.get_text()
    for block in (
        ".snippet img",
        ".checked math",
        ".quiz input",
        ".explorer svg",
        ".exercise code",
    ):
        assert page.select(block), block
    assert "63% of the time" in course.page("labs/guessing").get_text()

    names = vars(formulas) | {"CHECKS": {}}
    exec(files["tests/course/formulas.py"], names)
    lesson = source.parse(files["docs/lessons/steepness.md"])
    verify(next(node for node in lesson.walk() if node.name == "equation"), names["CHECKS"])
