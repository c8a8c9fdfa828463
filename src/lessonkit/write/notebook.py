"""A page as a Jupyter notebook: the same prose and code, with no site markup."""

import posixpath
import re
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from importlib.metadata import packages_distributions
from itertools import groupby
from textwrap import indent

import nbformat
from nbformat import v4

from lessonkit.blocks.base import Code, folded
from lessonkit.blocks.snippet import file_cells
from lessonkit.browser import wheel
from lessonkit.browser.imports import IN_A_BROWSER, imports
from lessonkit.course import Page
from lessonkit.document import Box, Directive, Footnote, Node, Room, Solution, Tab, Tabs
from lessonkit.resolve.solutions import room_for
from lessonkit.write.markdown import MarkdownWriter

INSTALL = """\
# Where a package is missing, as the course's own is in Colab, install it.
import importlib.util
"""
IF_MISSING = '\nif importlib.util.find_spec("{}") is None:\n    %pip install --quiet {}'
NO_ADDRESS = "\n# This copy of the site has no address: put {} from it beside this notebook."
HIDDEN = {"jupyter": {"source_hidden": True}, "cellView": "form"}  # for Jupyter, and for Colab
KERNEL = {"name": "python3", "display_name": "Python 3", "language": "python"}

_distributions = cache(packages_distributions)


class NotebookWriter(MarkdownWriter):
    def __init__(self, page: Page) -> None:
        super().__init__(page)
        self.lifted: list[Code] = []
        self.notes = 0

    def document(self, root: Node) -> bytes:
        files = file_cells(root.place.file, self.page.course) if self.page.cells else []
        parts = [*files, *self.parts(root.children)]
        cells = []
        for part in [self.installing(parts), *parts]:
            if isinstance(part, Code):
                title, metadata = (f"# @title {part.folded}\n", HIDDEN) if part.folded else ("", {})
                cells.append(v4.new_code_cell(title + part.source.strip(), metadata=metadata))
            else:
                cells += map(v4.new_markdown_cell, re.split(r"\n\n(?=## )", part))
        for number, cell in enumerate(cells):
            cell.id = f"cell-{number}"  # in place of a random one
        metadata = {"kernelspec": KERNEL, "language_info": {"name": "python"}}
        return nbformat.writes(v4.new_notebook(cells=cells, metadata=metadata)).encode()

    def installing(self, parts: list[str | Code]) -> Code:
        """The first cell, which installs what the others import."""
        address = self.site + wheel.PATH if self.site else posixpath.basename(wheel.PATH)
        code = INSTALL + IF_MISSING.format("boundaries", address)
        modules = {m for p in parts if isinstance(p, Code) for m in imports(p.source)}
        for module in sorted(modules - IN_A_BROWSER - {"matplotlib", "IPython", "grader"}):
            for name in _distributions().get(module, [])[:1]:
                code += IF_MISSING.format(module, name)
        return Code(code if self.site else code + NO_ADDRESS.format(wheel.PATH))

    def parts(self, nodes: Sequence[Node]) -> Iterator[str | Code]:
        """The nodes as cells, with neighbouring texts as one."""
        each = (part for node in nodes for part in self.cells(node))
        for is_text, run in groupby(each, lambda part: isinstance(part, str)):
            if not is_text:
                yield from run
            elif text := "\n\n".join(filter(None, (str(part).strip() for part in run))):
                yield text

    def cells(self, node: Node) -> Iterable[str | Code]:
        if isinstance(node, Directive):
            return list(node.block.cells(self.write))
        if isinstance(node, Room):
            return [Code("# Your answer")] if node.for_code else []
        if isinstance(node, Tabs):
            return self.parts(node.children)
        if isinstance(node, Tab):
            return [f"**{self.write(node.title)}**", *self.parts(node.children)]
        if isinstance(node, Box):
            return self.boxed(node)
        if isinstance(node, Footnote):
            self.notes += 1
            return [f"<sup>{self.notes}</sup> {self.write(node.children)}"]
        self.lifted = []  # a list can hold no code cell, so those follow it
        return [self.write([node]), *self.lifted]

    def boxed(self, node: Box) -> Iterator[str | Code]:
        """A fold or a note. Its code cells break it in two."""
        title = self.write(node.title)
        if isinstance(node, Solution):
            yield from self.cells(room_for(node))
        for part in self.parts(node.children):
            if isinstance(part, Code):
                yield Code(part.source, title) if node.folds else part
            elif node.folds:
                yield folded(title, part)
            else:
                yield indent(f"**{title}**\n\n{part}" if title else part, "> ", lambda line: True)

    def node(self, node: Node) -> str:
        if not isinstance(node, Directive | Box | Tabs):
            return super().node(node)
        lifted = self.lifted
        parts = list(self.parts([node]))
        self.lifted = lifted + [part for part in parts if isinstance(part, Code)]
        return "\n\n".join(part for part in parts if isinstance(part, str))
