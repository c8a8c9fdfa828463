"""`/// snippet | path.py`: a file's code, what it printed and what it drew."""

import posixpath
from itertools import pairwise
from pathlib import PurePosixPath
from typing import Any, ClassVar

from lessonkit import lab, options
from lessonkit.blocks.base import Block, Code, Markdown
from lessonkit.browser.imports import runs_in_a_browser
from lessonkit.course import Course
from lessonkit.document import Mistake, Nodes, plain
from lessonkit.run.result import Output

SLIDE_LINES = 21  # of code
WRITE = """\
from pathlib import Path

path = Path({path!r})
path.parent.mkdir(parents=True, exist_ok=True)
size = path.write_bytes({content!r})"""


class Snippet(Block):
    NAME = "snippet"
    part: lab.Part | None = None  # only a cell is a step of a lab
    OPTIONS: ClassVar[options.Allowed] = {
        "fold": (False, options.switch),
        "picture_first": (False, options.switch),
        "summary": ("", str),
    }

    @staticmethod
    def runs(argument: str) -> str | None:
        return argument

    def check(self) -> None:
        self.file = self.course.locate(self.node.text)
        self.code, result = self.course.read(self.file), self.course.result(self.file)
        alone = set(result.inputs) <= {self.file}
        self.runnable = self.course.has_runtime and alone and runs_in_a_browser(self.code)
        self.name = self.node.text
        advice = "Write one between the block's first and last lines."
        self.show(result.cells[0], self.node.children, advice)
        if self.options["summary"] and not self.pictures:
            raise Mistake("The summary takes a snippet's figure, and this one draws none.")

    @property
    def title(self) -> str:
        """A few words that name its figure, in a link and in a saved file."""
        return PurePosixPath(self.node.text).stem.replace("_", " ")

    def show(self, outputs: list[Output], description: Nodes, how_to_describe: str) -> None:
        self.description = description
        self.pictures = [output for output in outputs if output[0] in ("svg", "image")]
        self.printed: list[Any] = [output for output in outputs if output not in self.pictures]
        if self.pictures and not plain(description):
            reason = "Its figure needs a description, for readers who cannot see it."
            raise Mistake(f"{reason} {how_to_describe}")

    @property
    def spans(self) -> dict[str, slice]:
        """Its lines, in as few parts as will each fit a slide. They end at blank lines."""
        lines, starts = self.code.splitlines(), [0]
        while len(lines) - starts[-1] > SLIDE_LINES:
            ends = range(starts[-1] + SLIDE_LINES, starts[-1] + SLIDE_LINES // 3, -1)
            starts.append(next((end for end in ends if not lines[end - 1]), ends[0]))
        return {f"code {a}": slice(a, b) for a, b in pairwise([*starts, len(lines)])}

    def pieces(self) -> dict[str, float]:
        spans = {} if self.options["fold"] else self.spans
        code = {name: 1.0 + span.stop - span.start for name, span in spans.items()}
        printed = {
            f"printed {i}": 2.0 + (text.count("\n") if kind == "text" else 10)
            for i, (kind, text) in enumerate(self.printed)
        }
        figure = {"figure": 13.0 if self.pictures else 0}
        return (
            figure | code | printed
            if self.options.get("picture_first")
            else code | printed | figure
        )

    def cells(self, markdown: Markdown) -> list[str | Code]:
        cells = script_cells(self.file, self.course, self.options["fold"])
        return [*cells, markdown(self.description)]


def script_cells(name: str, course: Course, fold: bool) -> list[Code]:
    """A snippet as notebook cells, after cells that recreate the files it reads."""
    code = course.read(name)
    if "__file__" in code:
        code = f"__file__ = {posixpath.basename(name)!r}  # a notebook has none\n{code}"
    return [*file_cells(name, course), Code(code, "The code" if fold else "")]


def file_cells(name: str, course: Course) -> list[Code]:
    """Cells that write the files which a run read, so that an empty folder will do."""
    cells = []
    for used in sorted(set(course.results[name].inputs) - {name}):
        path = posixpath.relpath(used, posixpath.dirname(name))
        content = (course.root / used).read_bytes()
        cells.append(Code(WRITE.format(path=path, content=content), folded=f"Write {path}"))
    return cells
