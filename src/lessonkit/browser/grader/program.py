"""Running one step of a lab after those that it needs, and joining the steps into a script."""

import re
from collections.abc import Callable, Sequence

from . import marking
from .errors import explain
from .marking import Report
from .sandbox import Names, Send, define, execute, isolated, silently
from .steps import Step, definitions, free, functions, needed, without_imports

Note = tuple[int, str]  # a step's place, and words that follow its label


def run(
    step: Step, earlier: Sequence[Step], send: Send, afresh: Callable[[], object] = list
) -> Report:
    """The report on the step. `afresh` is called after each earlier one, to undo what it drew."""
    names: Names = {}
    notes: list[Note] = []
    for place in _needed_here(step.code, earlier, step.checks):
        try:
            if note := _take(earlier[place], names)[1]:
                notes.append((place, note))
        except BaseException as error:
            words, traceback = explain(error)
            notes.append((place, "stopped with an error, and this code needs it."))
            return {"verdict": words, "facts": {"Error": traceback}, "notes": notes}
        finally:
            afresh()
    report = marking.run(step.code, step.checks, step.solution, send, names)
    return report | {"notes": notes} if notes else report


def names_for(code: str, earlier: Sequence[Step], checks: str = "") -> Names:
    """What the earlier steps give the code."""
    names: Names = {}
    for place in _needed_here(code, earlier, checks):
        _take(earlier[place], names)
    return names


def script(steps: Sequence[Step]) -> tuple[str, list[Note]]:
    """Each exercise's functions and each cell that is tagged `script`, in order."""
    parts, notes, imports = [], [], dict[str, set[str]]()
    for place, step in enumerate(steps):
        code, note = step.code, ""
        if step.checks:
            code, note = _take(step, names_for("\n".join(step.takes), steps[:place]))
            code = definitions(code)
        found, rest = without_imports(code)
        imports |= found
        rest = re.sub(r"\n{4,}", "\n\n\n", rest).strip()
        if note:
            notes.append((place, note))
            rest = f"# {step.label} {note.replace('`', '')}\n{rest}"
        if step.checks or "script" in step.tags:
            parts.append(rest)
    body = "\n\n\n".join(filter(None, parts))
    lines = sorted(line for line, names in imports.items() if names & {*free(body), "*"})
    return "\n".join([*lines, "", "", body, ""]), notes


def _needed_here(code: str, earlier: Sequence[Step], checks: str) -> list[int]:
    possible = [Step("", "") if "elsewhere" in step.tags else step for step in earlier]
    return needed(code, possible, checks)


def _take(step: Step, names: Names) -> tuple[str, str]:
    """Add what the step gives. Returns the code that gave it, and any note on that."""
    if not step.checks:
        with isolated(silently):
            execute(step.code, names, step.label)
        return step.code, ""
    # An answer that has never passed may be an endless loop, so it is not tried.
    if step.solved and marking.passes(step.code, step.checks, step.solution, names):
        code, note = step.code, ""
    else:
        code = step.solution or step.code
        fault = "no longer passes its checks" if step.solved else "is not solved yet"
        listed = ", ".join(f"`{name}`" for name in sorted(functions(code)))
        whose = "the course's {} stands in" if step.solution else "its {} may be wrong"
        note = f"{fault}, so {whose.format(listed)}."
    with isolated(silently):
        define(code, names, step.label)
    return code, note
