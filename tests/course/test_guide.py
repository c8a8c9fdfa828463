"""The contributor guide's examples work as they stand."""

import re
import shutil
from collections import defaultdict

from jinja2 import ChoiceLoader, FileSystemLoader

from lessonkit.blocks import BLOCKS
from lessonkit.templates import TEMPLATES
from tests.serving import ROOT
from tests.support import DOCS

EXAMPLE = re.compile(r'^```\w+ title="(.*?)"\n(.*?)^```$', re.MULTILINE | re.DOTALL)


def test_every_example_builds_and_passes_its_checks(course, monkeypatch):
    playground = "snippets/explorers/playground/data.py"
    files = defaultdict(str, {playground: (ROOT / playground).read_text("utf-8")})
    for name, text in EXAMPLE.findall((DOCS / "contributing.md").read_text("utf-8")):
        files[name] += text + "\n"
    shutil.copytree(ROOT / "snippets/explorers", course.root / "snippets/explorers")
    exec(files["src/lessonkit/blocks/remember.py"], module := {})
    monkeypatch.setitem(BLOCKS, "remember", module["Remember"])
    own = FileSystemLoader(course.root / "src/lessonkit/blocks")
    monkeypatch.setattr(TEMPLATES, "loader", ChoiceLoader([own, TEMPLATES.loader]))
    files["docs/index.md"] = "/// remember | $z$\nIt.\n///\n/// explorer | playground\nTry.\n///"
    home = course.build(files)
    assert home.select("aside .admonition-title math") and home.select("option[value=gentoo]")

    page = course.page("lessons/steepness")
    assert "the model is 73% sure" in page.get_text()
    for block in (
        ".snippet img",
        ".working .worked",
        ".sketch svg",
        ".quiz input",
        ".practice template",
        ".explorer svg",
        ".exercise code",
    ):
        assert page.select(block), block
    assert "63% of the time" in course.page("labs/guessing").get_text()
