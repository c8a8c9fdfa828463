"""`/// practice | path.py`: a numeric problem, filled in with each of several sets of numbers."""

from collections.abc import Sequence
from dataclasses import replace
from math import isfinite
from pathlib import PurePosixPath
from typing import TYPE_CHECKING, Any, ClassVar, NamedTuple

from lessonkit.blocks.base import Block, Code, Markdown, folded, last_paragraph
from lessonkit.blocks.quiz import tolerance, units
from lessonkit.document import Mistake, Node

if TYPE_CHECKING:
    from lessonkit.resolve import Resolver


class Version(NamedTuple):
    question: Sequence[Node]
    solution: Sequence[Node]
    answer: float


class Practice(Block):
    NAME = "practice"
    OPTIONS: ClassVar[dict[str, Any]] = {"tolerance": (0.0, tolerance), "unit": (None, units)}

    @staticmethod
    def runs(argument: str) -> str:
        return argument

    @staticmethod
    def contents(node: Node, resolver: "Resolver") -> tuple[Node, ...]:
        """The block's text once for each of the snippet's `sets`, with that set as its values."""
        course, stem = resolver.page.course, PurePosixPath(node.text).stem
        own = course.result(course.locate(node.text)).variables
        sets = own.get("sets")
        if not (isinstance(sets, list) and len(sets) > 1 and all(map(_has_an_answer, sets))):
            raise Mistake(
                f"{node.text} needs 'sets': two or more dicts, each with a number 'answer'."
            )
        versions = []
        for values in sets:
            resolver.variables[stem] = own | values
            inside = tuple(map(resolver.visit, node.children))
            versions.append(
                replace(node, kind="version", children=inside, attrs={"answer": values["answer"]})
            )
        resolver.variables[stem] = own
        return tuple(versions)

    def check(self) -> None:
        self.versions = [
            Version(*last_paragraph(version.children, "Solution: "), version.attrs["answer"])
            for version in self.node.children
        ]

    def cells(self, markdown: Markdown) -> list[str | Code]:
        question, solution, _ = self.versions[0]
        shown = folded("Solution", markdown(solution)) if self.course.solutions else ""
        return [f"**Practice.** {markdown(question)}", shown]


def _has_an_answer(values: Any) -> bool:
    answer = values.get("answer") if isinstance(values, dict) else None
    return isinstance(answer, int | float) and isfinite(answer)
