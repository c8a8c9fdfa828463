"""Each display equation that is published is true, and would not pass if it were spoilt."""

import re
import runpy
from functools import cache
from xml.etree.ElementTree import tostring

import numpy as np
import pytest
from bs4 import BeautifulSoup

from lessonkit.document import Math
from lessonkit.equations import mathml, symbols
from lessonkit.equations.case import draw_cases
from lessonkit.equations.checking import check
from lessonkit.equations.tokens import flat, read
from tests.serving import ROOT
from tests.support import LABS, PAGES, tree, url_of

SIGNS = {"+": "−", "−": "+", "<": ">≤", ">": "<≥", "≤": "≥<", "≥": "≤>", "=": "≠"}
NEIGHBOURS = {"k": "j", "A": "B", "B": "A"}
# How the changed equations start that are as true as before. 1 / (1 − e^−z) is above 1 where z is
# positive, and negative where z is, so it is on the same side of 1/2 as the sigmoid.
STILL_TRUE = ("1/1−e^−z/≥1/2", "1/1−e^−z/<1/2")
STILL_TRUE += ("∂^2ℓ/∂z^2=p(1−p)≥0",)  # it is weaker
STILL_TRUE += ("x_1>1.90x_2+9.3",)  # with rounded numbers, no bill is exactly on the line


def displayed(page):
    """Each display equation's line, and its block if it has one."""
    document = tree(page)
    blocks = {id(block.children[0]): block for block in document.blocks("equation")}
    found = (node for node in document.root.find(Math) if node.display)
    return [(node.place.line, blocks.get(id(node))) for node in found]


EQUATIONS = [
    pytest.param(page, number, block.text if block else "", id=f"{page.name}:{line}")
    for page in PAGES + LABS
    for number, (line, block) in enumerate(displayed(page))
    if not (block and block.attrs.options.get("notation"))
]
pytestmark = pytest.mark.parametrize(("page", "number", "name"), EQUATIONS)


@cache
def boxes(path):
    return BeautifulSoup(path.read_bytes(), "html.parser").select(":not(.displayed) > .equation")


@cache
def functions(page):
    return runpy.run_path(str(ROOT / "snippets" / page.stem / "equations.py"))


@cache
def cases(page, name):
    return draw_cases(functions(page).get(name.replace("-", "_")) or functions(page)["case"])


def small_changes(part, parent, case):
    """The tag and the text of each thing that could be typed in place of this one."""
    text = part.text or ""
    if part.tag == "mo":
        yield from (("mo", sign) for sign in SIGNS.get(text, ""))
    elif part.tag == "mn":
        places = len(text.partition(".")[2])
        steps = [0.05, -0.05] if "data-rounded" not in part.attrib else []
        for step in [*steps, 5 * 10**-places, -5 * 10**-places] if places else [*steps, 1, -1]:
            if float(text) + step >= 0:
                yield "mn", f"{float(text) + step:.{max(places, 2 * (step in steps))}f}"
    elif part.tag == "mi" and isinstance(case.get(text), int | np.integer):
        yield "mn", str(case[text])  # which a case that never varies it would allow
    if part.tag == "mi" and parent.tag in ("msub", "msubsup") and part is parent[1]:
        yield from (("mn", "1"), ("mn", "2"), ("mi", NEIGHBOURS.get(text, "k")))


def spoilt(markup, case):
    """Every equation that differs from this in one sign, constant, index or fraction."""
    math = mathml.tree(markup)
    for parent, part in [(outer, inner) for outer in math.iter() for inner in outer]:
        was = part.tag, part.text
        for change in list(small_changes(part, parent, case)):
            part.tag, part.text = change
            yield tostring(math, encoding="unicode")
        part.tag, part.text = was
        if part.tag == "mfrac":
            part[:] = reversed(part)
            yield tostring(math, encoding="unicode")
            part[:] = reversed(part)


def test_it_is_true_and_explained(site, page, number, name):
    box = boxes(site / url_of(page) / "index.html")[number]
    working = box.find_next_sibling()
    assert working["id"] and working.select(".worked math")
    # A letter needs a meaning. A word, such as "recall", is its own.
    meant = {name[0] for dt in working.select("dt math") for name in symbols.names(str(dt))}
    letters = {
        name[0] for name in symbols.names(str(box.math)) if re.match(r"[^\W\d]([_′]|$)", name)
    }
    assert letters <= meant
    assert check(str(box.math), cases(page, name)) is None


def test_every_small_change_to_it_is_caught(site, page, number, name):
    markup = str(boxes(site / url_of(page) / "index.html")[number].math)
    changes = spoilt(markup, cases(page, name)[0].values)
    missed = [flat(read(mathml.tree(c))) for c in changes if not check(c, cases(page, name))]
    advice = "Give it cases that tell these apart or, if one is true too, add it to STILL_TRUE."
    missed = [change for change in missed if not change.startswith(STILL_TRUE)]
    assert not missed, f"{advice} {' '.join(missed)}"
