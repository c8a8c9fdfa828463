"""Whether the parts of an equation that have no symbol are true. They need no cases."""

from dataclasses import replace
from itertools import combinations, pairwise

from lessonkit.equations import mathml
from lessonkit.equations.case import CONSTANTS, Case
from lessonkit.equations.expressions import FUNCTIONS
from lessonkit.equations.relations import Fault, Relation, relations
from lessonkit.equations.statements import statements
from lessonkit.equations.tokens import NoValue, Token, Unreadable, walk

CURRENCIES = {"$", "£", "€", "¥", "₹"}
SCALES = {"k", "hundred", "thousand", "million", "billion", "dozen", "percent"}
ADVICE = "To leave it unchecked, put its = outside the $ signs."


def check_arithmetic(markup: str) -> Fault | None:
    try:
        lines = [relations(line.tokens) for line in statements(mathml.tree(markup))]
        for line in lines:
            ends = (
                replace(line[j], left=line[i].left)  # of 1 + 1 = x = 3
                for i, j in combinations(range(len(line)), 2)
                if {step.sign.text for step in line[i : j + 1]} == {"="}
            )
            for step in (step for step in [*line, *ends] if step.left and step.right):
                if fault := _fault(step, has_strays=not all(lines)):
                    return fault
    except Unreadable as error:
        return Fault(error.row, f"This cannot be checked: {error}. {ADVICE}")
    return None


def _fault(step: Relation, has_strays: bool) -> Fault | None:
    units: set[str] = set()
    bare = Relation(_without_units(step.left, units), step.sign, _without_units(step.right, units))
    try:
        truth = bare.truth(case := Case())
    except Unreadable as error:
        names = {t.text for t in walk(bare.left + bare.right) if t.kind in ("name", "prefix")}
        if isinstance(error, NoValue) or names - FUNCTIONS.keys() - CONSTANTS.keys():
            return None
        raise
    if len(units) > 1:
        raise Unreadable(f"the checker cannot convert between {' and '.join(sorted(units))}")
    if units & SCALES:
        raise Unreadable(f"“{units.pop()}” is a part of its number, so write that in digits")
    if truth is not False:
        return None
    if has_strays:
        raise Unreadable(
            f"{bare} fails, but its commas may be decimal marks. Write those as points"
        )
    row, message = bare.failure(case)
    return Fault(row, f"Leaving out “{units.pop()}”, {message}" if units else message)


def _without_units(tokens: list[Token], units: set[str]) -> list[Token]:
    """The tokens less any word after a number, and its power. Those words are added to `units`."""
    units.update(token.text for token in tokens if token.text in CURRENCIES)
    tokens = [token for token in tokens if token.text not in CURRENCIES]
    kept = tokens[:1]
    for before, token in pairwise(tokens):
        if token.is_unit and token.kind != "sign" and before.kind != "sign":
            units.add(token.text)
        elif not (token.kind == "^" and before is not kept[-1]):
            kept.append(token)
    return kept
