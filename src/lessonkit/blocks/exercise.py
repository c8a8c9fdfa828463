"""`/// exercise | folder`: code for the reader to finish, with a hint and a solution."""

from typing import Any, ClassVar

from lessonkit import lab, options
from lessonkit.blocks.base import Block, Code, Markdown, folded, last_paragraph
from lessonkit.browser import pyodide
from lessonkit.browser.imports import IN_A_BROWSER, imports
from lessonkit.course import Page, Source
from lessonkit.document import Directive, Listing, Mistake, Nodes, Solution

MARKER = """\
import pathlib, sys, tempfile

_folder = pathlib.Path(tempfile.mkdtemp())
(_folder / "grader").mkdir()
for _path, _code in {files!r}.items():
    (_folder / _path).write_text(_code, "utf-8")
sys.path.insert(0, str(_folder))
import grader.jupyter
"""


class Exercise(Block):
    NAME = "exercise"
    OPTIONS: ClassVar[options.Allowed] = {"optional": (False, options.switch)}
    THEN = "lessonkit.blocks.proving:prove_and_seal"

    @staticmethod
    def runs(argument: str) -> str:
        return f"{argument}/checks.py"  # which the build runs against the starter and the solution

    @staticmethod
    def handed(node: Directive, page: Source) -> Any:
        """In a lab: its folder, the steps that the exercise needs, and its checks there."""
        if not (part := lab.parts(page).get(node.place)):
            return None
        return str((page.course.docs / page.path).parent), part.earlier, part.step.checks

    @staticmethod
    def expand(node: Directive, page: Page) -> Nodes:
        """Its words, and then its solution and its checks, which quote the solution."""
        code = [page.course.read(page.course.locate(f"{node.text}/{n}.py")) for n in lab.FILES]
        if not all(imports(each) <= IN_A_BROWSER for each in code):
            raise Mistake("An exercise runs in the browser, which has only NumPy and boundaries.")
        if part := lab.parts(page).get(node.place):
            code[2] = part.step.checks
        hidden = tuple(Listing(node.place, text) for text in code[1:])
        return (*node.children, Solution(node.place, (), children=hidden))

    def check(self) -> None:
        sealed = self.course.result(self.course.locate(self.runs(self.node.text))).answer
        self.starter = self.course.read(self.course.locate(f"{self.node.text}/starter.py"))
        hidden = [listing.text for listing in self.node.children[-1].find(Listing)]
        self.solution, self.checks = hidden or ["", sealed]
        if not self.checks:
            raise Mistake("To be marked with no solution, its cases must hold only plain data.")
        self.part = lab.parts(self.page).get(self.node.place)
        self.kind = self.part.step.label if self.part else "Exercise"
        self.task, self.hint = last_paragraph(self.node.children[:-1], "Hint: ")

    def cells(self, markdown: Markdown) -> list[str | Code]:
        exercises = {self.node.text: (self.checks, self.solution)}
        marker = f"grader.jupyter.register(get_ipython(), {exercises!r})"
        if self.page.document.blocks(self.NAME)[0].place == self.node.place:
            marker = MARKER.format(files=pyodide.grader()) + marker
        cells: list[str | Code] = [
            Code(marker, folded="Run this first: it marks the exercise below"),
            f"**{self.kind}.** {markdown(self.task)}",
            Code(f"%%exercise {self.node.text}\n{self.starter}"),
            folded("Hint", markdown(self.hint)),
        ]
        if self.solution:
            cells.append(folded("Solution", f"```python\n{self.solution.rstrip()}\n```"))
        return cells
