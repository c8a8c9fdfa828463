"""The verdict on a reader's code, in the words that the reader sees."""

from collections.abc import Callable
from contextlib import redirect_stdout, suppress
from functools import partial
from io import StringIO
from types import SimpleNamespace
from typing import Any, TypedDict

import numpy as np

from boundaries.plot.pictures import Picture

from .comparing import holds_nan, misfit, show
from .drawn import picture_of
from .errors import BRACKETS, explain, lacks_brackets
from .exercise import Exercise, Raised
from .sandbox import MAX_SHOWN, Names, Send, define, execute, isolated, silently
from .steps import borrowed

NAN = 'Your result holds nan, "not a number", which comes from such things as 0/0 and inf/inf.'

ROUNDED = "Your result is rounded. Return it with all its digits."
SLIPS: list[tuple[Callable[[Any], Any], str]] = [  # what each makes of a right result
    (np.negative, "Your result has the right size and the wrong sign."),
    (lambda right: right[::-1] if isinstance(right, tuple) else None, "Your values are swapped."),
    (np.trunc, ROUNDED),
    *((partial(np.round, decimals=places), ROUNDED) for places in range(7)),
]


class Report(TypedDict, total=False):
    """Empty for code that ran, and had no checks to pass."""

    verdict: str  # with code between backticks
    right: bool
    facts: dict[str, str]
    picture: Picture
    caption: str
    notes: list[tuple[int, str]]  # on the earlier steps of a lab, by place


def run(code: str, checks: str, solution: str, send: Send, names: Names | None = None) -> Report:
    """The report on the code. What it defines is left in `names`."""
    names = {} if names is None else names
    with isolated(send):
        exercise = Exercise(checks, solution) if checks else None
        try:
            execute(code, names)
        except BaseException as error:
            words, traceback = explain(error)
            # The line that failed may only be a trial of a function, with a known mistake in it.
            words = f"{words} {_advice_on_error(exercise, names)}".strip()
            return {"verdict": words, "facts": {"Error": traceback}}
        if not exercise:
            return {}
        report = _mark(exercise, names, code)
        # An answer too broken to draw has its failure to show.
        with suppress(BaseException), redirect_stdout(StringIO()):
            drawn = exercise.given["picture"](SimpleNamespace(**names))
            report["picture"], report["caption"] = picture_of(drawn)
        return report


def passes(code: str, checks: str, solution: str, names: Names) -> bool:
    """Whether the code's functions pass the checks, among these names."""
    with isolated(silently), suppress(BaseException):
        exercise, names = Exercise(checks, solution), dict(names)
        define(code, names)
        results = ((exercise.outcome(names, case), case.expected) for case in exercise.cases)
        return all(exercise.agree(*pair) for pair in results)
    return False


def prove(starter: str, solution: str, checks: str, names: Names | None = None) -> None:
    """Raise a ValueError unless the solution passes, and the starter and each mistake fail."""

    def quietly(code: str) -> Report:
        return run(code, checks, solution, silently, dict(names or {}))

    solved = quietly(solution)
    if not solved.get("right"):
        raise ValueError(f"solution.py must pass, but: {solved['verdict']} {solved['facts']}")
    if "def picture" in checks and "picture" not in solved:
        raise ValueError(
            "picture() must return a model, X, y and a threshold, or a dict of arrays."
        )
    unsolved = quietly(starter)
    if "right" not in unsolved:
        raise ValueError(f"starter.py must run, but: {unsolved['facts']['Error']}")
    if unsolved["right"]:
        raise ValueError("starter.py passes every check, so there is nothing to solve.")
    with isolated(silently):
        mistakes = Exercise(checks, solution).mistakes()
    for code, advice in mistakes:
        if advice not in (verdict := quietly(code)["verdict"]):
            raise ValueError(f"The mistake with the advice '{advice}' is told instead: {verdict}")


def _tried(exercise: Exercise, names: Names) -> tuple[list[Any], list[str]]:
    """The outcome of each case, and what it printed."""
    outcomes, printed = [], []
    for case in exercise.cases:
        with redirect_stdout(heard := StringIO()):
            outcomes.append(exercise.outcome(names, case))
        printed.append(heard.getvalue()[:MAX_SHOWN].rstrip())
    return outcomes, printed


def _mark(exercise: Exercise, names: Names, code: str) -> Report:
    cases = exercise.cases
    outcomes, printed = _tried(exercise, names)
    failed = [i for i, case in enumerate(cases) if not exercise.agree(outcomes[i], case.expected)]
    if not failed:
        return {"verdict": f"Right. All {len(cases)} checks passed.", "right": True}

    errors = [i for i in failed if isinstance(outcomes[i], Raised)]
    misfits = [i for i in failed if misfit(outcomes[i], cases[i].expected)]
    first = (errors or misfits or failed)[0]
    case, outcome = cases[first], outcomes[first]
    advice = _known_mistake(exercise, outcomes, first)
    facts = {"Checked": case.call}
    if case.inputs:
        facts["With"] = "\n".join(_assignment(*item) for item in case.inputs.items())
    if case.remark:
        facts["This check"] = case.remark
    facts["Expected"] = show(exercise.essence(case.expected))
    if errors:
        lead, facts["Error"] = explain(outcome.error)
    elif misfits:
        lead, facts["Got"] = misfit(outcome, case.expected), show(outcome)
    else:
        lead, facts["Got"] = NAN if holds_nan(outcome) else "", show(exercise.essence(outcome))
        advice = BRACKETS if lacks_brackets(code) else advice or _common_slip(exercise, outcomes)
    advice = advice or _strays(code, exercise.solution, names)
    if printed[first]:
        facts["It printed"] = printed[first]
    count = f"{len(cases) - len(failed)} of {len(cases)} checks passed."
    verdict = " ".join(filter(None, [lead, advice])) or "Not yet."
    verdict += f" {count}"
    return {"verdict": verdict, "right": False, "facts": facts}


def _strays(code: str, solution: str, names: Names) -> str:
    """A sentence, if a function reads an array from outside it that the solution does not."""
    outside = sorted(borrowed(code) - borrowed(solution))
    for name in (name for name in outside if isinstance(names.get(name), np.ndarray)):
        return f"Your function uses `{name}` from outside it, but the checks bring other data."
    return ""


def _advice_on_error(exercise: Exercise | None, names: Names) -> str:
    if not exercise:
        return ""
    outcomes, _ = _tried(exercise, names)
    errors = [i for i, outcome in enumerate(outcomes) if isinstance(outcome, Raised)]
    return _known_mistake(exercise, outcomes, errors[0]) if errors else ""


def _known_mistake(exercise: Exercise, outcomes: list[Any], first: int) -> str:
    """The advice for the mistake that gives these very outcomes, if there is one."""
    # A failed case rules most of them out at once. A nan elsewhere may be of a second mistake.
    order = [first, *(i for i, outcome in enumerate(outcomes) if not holds_nan(outcome))]
    for code, advice in exercise.mistakes():
        pairs = ((outcomes[i], exercise.known(code, i)) for i in order)
        # Both ways round, because an expected 0 also accepts a tiny number.
        if all(exercise.agree(own, its) and exercise.agree(its, own) for own, its in pairs):
            return advice
    return ""


def _common_slip(exercise: Exercise, outcomes: list[Any]) -> str:
    """The advice for a slip that any exercise allows, if it explains every outcome."""
    for slip, advice in SLIPS:
        with suppress(TypeError, ValueError):  # the results are not numbers
            slipped = (slip(case.expected) for case in exercise.cases)
            if all(map(exercise.agree, outcomes, slipped)):
                return advice
    return ""


def _assignment(name: str, value: Any) -> str:
    return f"{name} = " + show(value).replace("\n", "\n" + " " * len(f"{name} = "))
