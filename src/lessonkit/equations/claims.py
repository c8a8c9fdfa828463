"""The equations that a page claims to be true, and where each one stands."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from lessonkit.document import Directive, Math, Node, Place
from lessonkit.equations import mathml

ROW_BREAKS = re.compile(r"\\\\|\\begin|\\end")


class Claim(NamedTuple):
    """What the run of `equations.py` is asked."""

    mathml: str
    function: str  # that its block asks for, if any


class Verdict(NamedTuple):
    """What the check of a claim did, and what it found."""

    function: str = ""  # that made its cases
    cases: int = 0
    row: int = 0
    fault: str = ""
    given: Sequence[str] = ()  # the MathML of what an example takes each symbol to be
    lines: Sequence[str] = ()  # and of each line with those numbers in it


def claims(node: Node, function: str = "") -> Iterator[tuple[Math, Claim]]:
    """Each equation that has been set, except those that a block excuses."""
    if isinstance(node, Math) and mathml.characters(node.mathml):
        yield node, Claim(node.mathml, function)
    excused, function = set[int](), ""
    if isinstance(node, Directive):
        excused = {id(part) for top in node.block.excused() for part in top.walk()}
        function = node.text.replace("-", "_") if node.attrs.name == "equation" else ""
    for part in node.parts:
        yield from (found for found in claims(part, function) if id(found[0]) not in excused)


def row(equation: Math, number: int) -> Place:
    """The line on which a row of a derivation starts."""
    latex, depth, starts = equation.latex, 0, [0]
    for found in ROW_BREAKS.finditer(latex):
        depth += {r"\begin": 1, r"\end": -1}.get(found[0], 0)
        if depth == 1 and found[0] == "\\\\":
            starts.append(found.end())
    start = starts[min(number, len(starts) - 1)]
    blank = re.compile(r"\s*(\\begin\{(align|gather|split)\w*\*?\}\s*)?").match(latex, start)
    return equation.place.down(latex.count("\n", 0, blank.end() if blank else start))
