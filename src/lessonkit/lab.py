"""A lab as one program: its steps, and what each needs of those before it."""

from typing import NamedTuple

from markdown.extensions.toc import slugify

from lessonkit.browser.grader.steps import Step, definitions, needed
from lessonkit.browser.imports import runs_in_a_browser
from lessonkit.course import Source
from lessonkit.document import Cell, Directive, Heading, Mistake, Place, plain

FILES = ("starter", "solution", "checks")
NOT_RUN = {"skip-execution", "raises-exception"}


class Part(NamedTuple):
    """A step of a lab. An exercise's code is its solution."""

    step: Step
    name: str  # that a reader's code is saved under
    earlier: list[Step]  # only those that it needs


def parts(page: Source) -> dict[Place, Part]:
    """By the place of each cell and exercise. A page that is no lab has none."""
    if page.is_lab and not page.parts:
        page.parts.update(_parts(page))
    return page.parts


def _parts(page: Source) -> dict[Place, Part]:
    found: dict[Place, Part] = {}
    section, cells, exercises = "", 0, 0
    for node in page.document.root.walk():
        if isinstance(node, Heading):
            section, cells = node.attributes.get("id") or slugify(plain([node]), "-"), 0
        elif isinstance(node, Cell):
            cells += 1
            steps = [part.step for part in found.values()]
            earlier = [steps[i] for i in needed(node.text, steps)]
            is_here = runs_in_a_browser(node.text) and not NOT_RUN & {*node.tags}
            is_here = is_here and not any("elsewhere" in step.tags for step in earlier)
            step = Step("An earlier cell", node.text, (*node.tags, *["elsewhere"] * (not is_here)))
            found[node.place] = Part(step, f"labs/{page.stem}#{section}-{cells}", earlier)
        elif isinstance(node, Directive) and node.attrs.name == "exercise":
            exercises += 1
            starter, solution, checks = (_read(page, node, name) for name in FILES)
            steps = [p.step for p in found.values() if "elsewhere" not in p.step.tags]
            places = {i for code in (starter, solution) for i in needed(code, steps, checks)}
            earlier = [steps[i] for i in sorted(places)]
            checks = _preamble(solution, earlier) + checks
            step = Step(f"Exercise {exercises}", solution, (), checks, solution)
            found[node.place] = Part(step, node.text, earlier)
    return found


def _preamble(solution: str, earlier: list[Step]) -> str:
    """What goes before an exercise's checks, so that its solution runs away from the lab."""
    exercises = [step for step in earlier if step.checks]
    called = (exercises[i].solution for i in needed(definitions(solution), exercises))
    code = "\n".join(definitions(each).strip() for each in called)
    return f"EARLIER = {code!r}\n"


def _read(page: Source, node: Directive, name: str) -> str:
    try:
        return page.course.read(page.course.locate(f"{node.text}/{name}.py"))
    except Mistake:  # its block will say so
        return "pass"
