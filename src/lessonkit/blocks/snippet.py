"""`/// snippet | path.py`: a file's code, what it printed and what it drew."""

import posixpath
from html import escape
from typing import Any, ClassVar
from xml.etree.ElementTree import Element, SubElement

from pymdownx.blocks.block import type_boolean

from lessonkit import figures
from lessonkit.blocks import editor
from lessonkit.blocks.base import Code, PageBlock, folded, highlighted
from lessonkit.page import Page
from lessonkit.running.result import Output
from lessonkit.source import Node


class Snippet(PageBlock):
    NAME = "snippet"
    OPTIONS: ClassVar[dict[str, Any]] = {"fold": (False, type_boolean)}
    HOW_TO_DESCRIBE = "Write one between the block's first and last lines."

    @classmethod
    def snippet(cls, argument: str) -> str | None:
        return argument

    @classmethod
    def to_notebook(cls, node: Node, page: Page) -> list[str | Code]:
        return [*script_cells(node.argument, page, node.options.get("fold", False)), node.body]

    def content(self) -> tuple[str, list[Output]]:
        """The code and its outputs."""
        name = self.page.course.locate(self.argument)
        return self.page.course.read(name), self.page.course.result(name).cells[0]

    def on_create(self, parent: Element) -> Element:
        code, outputs = self.content()
        box = SubElement(parent, "div", {"class": "snippet"})
        fold = self.options.get("fold")
        if not fold:
            self.show_code(box, code)
        pictures = ""
        for kind, content in outputs:
            if kind == "text":
                text = f'<samp tabindex="0">{escape(content.rstrip())}</samp>'
                self.raw(box, f"<pre data-search-exclude>{text}</pre>", "printed")
            elif kind == "html":
                self.raw(box, content, "displayed")
            elif kind == "svg":
                pictures += figures.images(self.page, content)
            else:
                pictures += f'<img src="{escape(content)}" alt="">'

        self.drew = bool(pictures)
        if pictures:
            figure = SubElement(box, "figure")
            self.raw(figure, pictures, "pictures")
            self.caption = SubElement(figure, "figcaption")
        else:
            self.caption = SubElement(box, "div")
        if fold:
            self.show_code(folded(box, "Show the code", "code"), code)
        return box

    def show_code(self, parent: Element, code: str) -> None:
        if self.page.course.has_runtime and editor.can_run(code, self.reads_files()):
            editor.add(self, parent, code, closed=True)
            return
        self.raw(parent, highlighted(code), "highlight")
        link = f'<a href="{self.page.link(self.page.notebook)}" download>the notebook</a>'
        self.raw(parent, f"<small data-search-exclude>Run this in {link}.</small>", "elsewhere")

    def reads_files(self) -> bool:
        name = self.page.course.locate(self.argument)
        return bool(self.page.course.result(name).uses.keys() - {name})

    def on_add(self, block: Element) -> Element:
        return self.caption

    def on_end(self, block: Element) -> None:
        if self.drew and not "".join(self.caption.itertext()).strip():
            raise self.error(
                "its figure needs a description, for readers who cannot see it. "
                + self.HOW_TO_DESCRIBE
            )


class Cell(Snippet):
    """A lab's code cell. `labs` writes this block; an author does not."""

    NAME = "cell"
    HOW_TO_DESCRIBE = "Start that code cell with a comment: '# Figure: what it shows'."

    @classmethod
    def snippet(cls, argument: str) -> None:
        return None

    @classmethod
    def to_notebook(cls, node: Node, page: Page) -> list[str | Code]:
        return [Code(page.cells[int(node.argument) - 1][0]), node.body]

    def content(self) -> tuple[str, list[Output]]:
        if not self.page.cells:
            raise self.error("only a lab has cells. Use a snippet block.")
        return self.page.cells[int(self.argument) - 1]

    def show_code(self, parent: Element, code: str) -> None:
        self.raw(parent, highlighted(code), "highlight")  # it needs the cells before it to run


def script_cells(argument: str, page: Page, fold: bool) -> list[Code]:
    """A snippet as notebook cells, after cells that recreate the files it reads."""
    name = page.course.locate(argument)
    code = page.course.read(name)
    if "__file__" in code:
        code = f"__file__ = {posixpath.basename(name)!r}  # a notebook has none\n{code}"
    return [*file_cells(name, page), Code(code, "The code" if fold else "")]


def file_cells(name: str, page: Page) -> list[Code]:
    """Cells that write the files which a run read, so that an empty folder will do."""
    cells = []
    for used, exists in page.course.result(name).uses.items():
        if exists and used != name:
            path = posixpath.relpath(used, posixpath.dirname(name))
            source = (
                f"from pathlib import Path\n\npath = Path({path!r})\n"
                "path.parent.mkdir(parents=True, exist_ok=True)\n"
                f"size = path.write_bytes({(page.course.root / used).read_bytes()!r})"
            )
            cells.append(Code(source, folded=f"Write {path}"))
    return cells
