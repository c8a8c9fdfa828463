import re

import pytest

from lessonkit import source
from tests.course.equations import verify
from tests.course.formulas import CHECKS
from tests.support import DOCS, blocks

MARKED = [node for _, node in blocks("equation")]
each_equation = pytest.mark.parametrize("node", MARKED, ids=lambda node: node.argument)


@each_equation
def test_the_equation_on_the_page_is_right(node):
    verify(node, CHECKS)


def test_every_check_has_its_equation():
    assert set(CHECKS) <= {node.argument for node in MARKED}


def test_a_marked_equation_with_no_check_fails():
    (node,) = source.parse("/// equation | new\n$$\nx = 1\n$$\n///\n").walk()
    with pytest.raises(AssertionError, match="has no check"):
        verify(node, CHECKS)


def test_a_minus_sign_lost_from_the_page_is_caught():
    page = (DOCS / "lessons/straight-boundaries.md").read_text("utf-8")
    spoilt = source.parse(page.replace(r"x_2 = -\frac{w_1}", r"x_2 = \frac{w_1}"))
    (node,) = (node for node in spoilt.walk() if node.argument == "slope-form")
    with pytest.raises(AssertionError, match="is wrong"):
        verify(node, CHECKS)


@pytest.mark.parametrize(
    "node", [node for node in MARKED if re.search("[-+]", node.body)], ids=lambda n: n.argument
)
def test_flipping_any_sign_is_caught(node):
    for sign in re.finditer("[-+]", node.body):
        flipped = node.body[: sign.start()] + "+-"[sign[0] == "+"] + node.body[sign.end() :]
        with pytest.raises(AssertionError, match="is wrong"):
            verify(source.Node("equation", node.argument, children=[flipped]), CHECKS)
