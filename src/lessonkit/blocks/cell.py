"""A lab's code cell. Reading a lab makes this block; an author does not write it."""

from lessonkit import document, lab
from lessonkit.blocks.base import Code, Markdown
from lessonkit.blocks.snippet import Snippet
from lessonkit.course import Page
from lessonkit.document import Directive, Mistake, Nodes, plain
from lessonkit.read.markdown import read_html
from lessonkit.run.result import Output


class Cell(Snippet):
    NAME = "cell"

    @staticmethod
    def runs(argument: str) -> None:
        return None

    @staticmethod
    def expand(node: Directive, page: Page) -> Nodes:
        """Its figure's description, and then each output that holds LaTeX."""
        shown = (
            read_html(html, node.place) for kind, html in _outputs(node, page) if kind == "math"
        )
        return (document.Node(node.place, children=node.children), *shown)

    def check(self) -> None:
        self.code = self.node.text
        self.part = part = lab.parts(self.page)[self.node.place]
        self.name = part.name
        self.runnable = self.course.has_runtime and "elsewhere" not in part.step.tags
        described, *equations = self.node.children
        advice = "Start this cell with a comment: '# Figure: what it shows'."
        self.show(_outputs(self.node, self.page), described.children, advice)
        has_failed = self.course.results[self.node.place.file].faults
        if self.description and not self.pictures and not has_failed:
            raise Mistake("This cell describes a figure, but shows none. Was it closed first?")
        self.printed = [(k, equations.pop(0) if k == "math" else text) for k, text in self.printed]

    @property
    def title(self) -> str:
        return " ".join(plain(self.description).split()[:4])

    def cells(self, markdown: Markdown) -> list[str | Code]:
        return [Code(self.code), markdown(self.description)]


def _outputs(node: Directive, page: Page) -> list[Output]:
    if not isinstance(node, document.Cell):
        raise Mistake("Only a lab has cells. Use a snippet block.")
    number = [cell.place for cell in page.cells].index(node.place)
    result = page.course.results[node.place.file]
    for _, line, cause in (fault for fault in result.faults if fault[0] == number):
        down = node.lines[line - 1] if 0 < line <= len(node.lines) else 0
        raise Mistake(cause, node.place.down(down))
    return result.cells[number] if number < len(result.cells) else []
