"""The scripts and styles that a site is published with."""

import ast
import shutil
from graphlib import TopologicalSorter

import pytest

from lessonkit.browser.trimming import trimmed
from tests.serving import ROOT

DRAW = "snippets/explorers/cut/draw.js"


def with_an_explorer(course, with_npm):
    course.dress(with_npm)
    shutil.copytree((ROOT / DRAW).parent, (course.root / DRAW).parent)
    course.write({"docs/index.md": "/// explorer | cut\nTry it.\n///"})
    return (ROOT / DRAW).read_text("utf-8")


@pytest.mark.parametrize("with_npm", [False, True])
def test_a_script_gets_a_new_address_when_it_changes_and_is_not_corrupted(
    course, with_npm, runtime
):
    code, addresses = with_an_explorer(course, with_npm), set()
    for text in ("/* a */ // b", "import('./c.js')"):
        page = course.build({DRAW: f'{code}window.text = "{text}";'}, "serve")
        addresses.add(address := page.select_one("script[src*=draw]")["src"])
        assert text in (course.root / "site" / address).read_text("utf-8")
    assert len(addresses) == 2


def test_a_mistake_in_a_script_names_its_line(course, runtime):
    with_an_explorer(course, True)
    said = course.fails({DRAW: '\nimport { x } from "web/parts/none.js";\nx();'})
    assert f"{DRAW}, line 2: Could not resolve" in said


def test_only_the_styles_that_can_apply_are_kept():
    styles = """:root{--a:1;--b:var(--c);--c:2;--d:var(--a)}p{color:var(--d)}.x,.y b{top:0}
        @media print{.y{top:1}}@media screen{.added:not(.y){top:2}}[data-z=a] p{top:3}"""
    assert trimmed(styles, ['<p class="w x">y</p>'], "classList.add('added')") == (
        ":root{--a:1;--d:var(--a)}p{color:var(--d)}.x{top:0}@media screen{.added:not(.y){top:2}}"
    )


def test_no_package_of_the_builder_imports_back():
    kit, needs = ROOT / "src/lessonkit", {}
    for path in kit.rglob("*.py"):
        own = path.relative_to(kit).parts[0].removesuffix(".py")
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("lessonkit"):
                named = {f"{node.module}.{each.name}".split(".")[1] for each in node.names}
                needs.setdefault(own, set()).update(named - {own})
    order = list(TopologicalSorter(needs).static_order())  # which refuses a cycle
    assert order.index("course") < order.index("blocks") < order.index("write")
