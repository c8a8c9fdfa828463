"""Whether a display equation, as typeset, is true in every case that it is given."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from pathlib import Path
from typing import Any

from lessonkit.equations import mathml
from lessonkit.equations.case import Case, Drawn, draw_cases
from lessonkit.equations.claims import Verdict
from lessonkit.equations.relations import Fault, Relation, relations
from lessonkit.equations.statements import ARROWS, Statement, statements
from lessonkit.equations.tokens import Unreadable, walk, written
from lessonkit.equations.working import round_cases, worked

Steps = dict[Statement, list[Relation]]


def check_claims(path: Path, functions: dict[str, Any], claims: list[list[str]]) -> list[Verdict]:
    """The verdict on each `Claim`, given the names in an equations.py."""
    verdicts, drawn, rounded = [], cache(draw_cases), cache(round_cases)
    for markup, name in claims:
        if used := next((each for each in (name, "case") if callable(functions.get(each))), ""):
            cases = drawn(functions[used])
            if fault := check(markup, cases):
                verdicts.append(Verdict(used, len(cases), *fault))
            else:
                given, lines = worked(markup, rounded(functions[used]) or cases)
                verdicts.append(Verdict(used, len(cases), given=given, lines=lines))
        else:
            wanted = f"a function '{name}', or one" if name else "a function"
            verdicts.append(
                Verdict(fault=f"To check this, {path.name} needs {wanted} called 'case'.")
            )
    return verdicts


def check(markup: str, cases: Sequence[Drawn]) -> Fault | None:
    """What is wrong with a display equation, if anything."""
    try:
        found = statements(mathml.tree(markup)) or [Statement([])]
        steps = {line: relations(line.tokens) for line in found}
        for line in (line for line in found if not steps[line]):
            advice = "Move it to the prose, or declare the equation to be notation."
            row = line.tokens[0].row if line.tokens else 0
            return Fault(row, f"{written(line.tokens)} has no = or inequality. {advice}")
        if not (fault := _fault(steps, cases)):
            _require_all_was_tried(steps, len(cases))
        return fault
    except Unreadable as error:
        return Fault(
            error.row,
            f"This cannot be checked: {error}. Its cases are in the page's equations.py. "
            "If it claims nothing, declare it to be notation.",
        )


def _fault(steps: Steps, cases: Sequence[Drawn]) -> Fault | None:
    """Conditions, such as the lines of an inequality's derivation, may be false so long as they
    agree. Everything else must always hold."""
    lines = [line for line in steps if not line.aside]
    arrows = [line.after in ARROWS for line in lines[1:]]
    is_logic = any(arrows) and all(arrows)
    conditions = {line: steps[line] for line in lines if is_logic or _has_order(steps[line])}
    if len(conditions) == 1 and "holds" not in cases[0].values:
        conditions = {}  # it is a bound
    always = [
        step
        for line, own in steps.items()
        for step in own
        if line not in conditions or not (is_logic or step.is_order)
    ]
    seen: dict[Statement, set[bool | None]] = {line: set() for line in conditions}
    for drawn in cases:
        fault = None
        for step in always:
            if not fault and step.truth(case := Case(drawn)) is False:
                fault = step.failure(case)
        case = Case(drawn)
        truths = {line: _truth(own, case) for line, own in conditions.items()}
        fault = fault or _disagreement(truths, case, None if is_logic else case.given.get("holds"))
        if fault and any(arrows) and any(line.after not in {"", *ARROWS} for line in lines):
            raise Unreadable(
                "it is not clear how far the arrow reaches, so join nothing else to it"
            )
        if fault:
            return fault
        for line, truth in truths.items():
            seen[line].add(truth)

    one_way = any(line.after in ("⟹", "⟸") for line in conditions)
    for line, outcomes in seen.items():
        wanted = {True, False} if _has_order(steps[line]) and not one_way else {True}
        if not wanted <= outcomes:
            said = "is true in every case" if True in outcomes else "holds in none of the cases"
            advice = "Make cases that fall on both sides of it."
            return Fault(line.tokens[0].row, f"{steps[line][0]} {said}. {advice}")
    return None


def _has_order(steps: list[Relation]) -> bool:
    return any(step.is_order for step in steps)


def _truth(steps: list[Relation], case: Case) -> bool | None:
    truths = [step.truth(case) for step in steps]
    return None if None in truths else all(truths)


def _disagreement(truths: dict[Statement, bool | None], case: Case, holds: Any) -> Fault | None:
    """The first condition that does not follow the one before it, in this case."""
    told = [(None, None if holds is None else bool(holds)), *truths.items()]
    for (before, was), (line, truth) in pairwise(told):
        assert line
        allowed = {"⟹": (False, True), "⟸": (True, False)}.get(line.after) if before else None
        if None in (was, truth) or was == truth or (was, truth) == allowed:
            continue
        source = str(relations(before.tokens)[0]) if before else "the case's 'holds'"
        said, other = ("true", "false") if truth else ("false", "true")
        message = f"Where {case}, {relations(line.tokens)[0]} is {said}, but {source} is {other}."
        if before and truth and line.after not in ARROWS:
            message += r" If it only follows from that, put \implies before it."
        return Fault(line.tokens[0].row, message)
    return None


def _require_all_was_tried(steps: Steps, cases: int) -> None:
    for step in (step for own in steps.values() for step in own):
        doubt = step.doubt if 2 * step.undecided > cases else ""
        for side in (list(walk(step.left)), list(walk(step.right))):
            for brace, table in pairwise(side):
                is_cases = (brace.text, table.kind) == ("{", "table")
                if is_cases and not all(row.reached for (row,) in table.parts):
                    doubt = "one of its branches is taken in none of the cases"
        if doubt:
            error = Unreadable(doubt)
            error.row = step.sign.row
            raise error
