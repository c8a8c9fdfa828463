"""The Markdown extension for one page: its blocks, values, equations and glossary links."""

import html
import re
from pathlib import PurePosixPath
from typing import Any
from xml.etree.ElementTree import Element

from markdown import Markdown
from markdown.postprocessors import Postprocessor
from markdown.preprocessors import Preprocessor
from markdown.treeprocessors import Treeprocessor
from pymdownx.blocks import BlocksExtension

from lessonkit import glossary, source, values
from lessonkit.blocks import BLOCKS
from lessonkit.errors import PageError, suggest
from lessonkit.mathml import MathExtension
from lessonkit.page import Course, Page


class LessonExtension(BlocksExtension):  # type: ignore[misc]
    def __init__(self, page: Page) -> None:
        super().__init__()
        self.page = page

    def extendMarkdownBlocks(self, md: Markdown, block_mgr: Any) -> None:
        for block in BLOCKS.values():
            block_mgr.register(block, {"page": self.page})
        MathExtension(self.page.course.glyphs).extendMarkdown(md)
        md.preprocessors.register(BlockChecker(block_mgr.blocks), "check_blocks", 100)
        md.treeprocessors.register(glossary.Linker(self.page), "glossary", 11)
        md.treeprocessors.register(Finisher(), "finish", 10.5)
        md.postprocessors.register(Describer(), "describe", 1)


def snippets_in(markdown: str, course: Course) -> dict[str, str]:
    """The path from the root of each file that the page's blocks run, and where the block is."""
    return {
        course.locate(file, node.near): node.near
        for node in source.parse(markdown).walk()
        if node.name in BLOCKS and node.argument
        if (file := BLOCKS[node.name].snippet(node.argument))
    }


def fill_values(markdown: str, page: Page) -> str:
    """The Markdown with the values of its snippets written in."""
    variables, owners = dict(page.variables), dict[str, str]()
    for name, near in snippets_in(markdown, page.course).items():
        stem = PurePosixPath(name).stem
        variables[stem] = page.course.result(name, near).variables
        if owners.setdefault(stem, name) != name and re.search(rf"{{{{ *{stem}\.", markdown):
            raise PageError(f"'{stem}' could be {owners[stem]} or {name}. Rename one.", near)
    return values.fill(markdown, variables)


class BlockChecker(Preprocessor):
    """Refuses the blocks that pymdownx would silently print as text."""

    def __init__(self, known: dict[str, Any]) -> None:
        super().__init__()
        self.known = known

    def run(self, lines: list[str]) -> list[str]:
        for node in source.parse("\n".join(lines)).walk():
            if fault := self.fault(node):
                raise PageError(fault, node.near)
        return lines

    def fault(self, node: source.Node) -> str | None:
        block = self.known.get(node.name)
        if block is None:
            return f"There is no block '{node.name}'. {suggest(node.name, self.known)}"
        if block.ARGUMENT and not node.argument:
            return f"This block needs an argument: '/// {node.name} | ...'."
        options = {**block.OPTIONS, "attrs": (None, dict)}
        for name, value in node.options.items():
            if name not in options:
                known = suggest(str(name), block.OPTIONS)
                return f"A {node.name} block has no option '{name}'. {known}"
            try:
                options[name][1](value)
            except (ValueError, TypeError) as error:
                return f"The option '{name}' cannot be '{value}': {error}"
        if first := re.search(rf"^ *(({'|'.join(options)}): \S+)$", node.body, re.MULTILINE):
            return f"Indent the option '{first[1]}' by four spaces, straight under the first line."
        return None


class Finisher(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            table.set("tabindex", "0")  # a wide one scrolls
        for element in [*root.iterfind(".//details"), *root.iterfind(".//figure")]:
            element.set("data-search-exclude", "")  # a search should give away no solution
        for paragraph in root.iter("p"):
            if marker := re.search(r"^ *///.*", paragraph.text or "", re.MULTILINE):
                raise PageError("This block was not understood. Check its indent.", marker[0])
            text = "".join([paragraph.text or "", *(f"x{child.tail or ''}" for child in paragraph)])
            if item := re.search(r":\n((?:[-*]|1\.) .*)", text):
                raise PageError("Leave a blank line before a list.", item[1])


class Describer(Postprocessor):
    """Gives a figure's images its caption, as plain text, for their alternative text."""

    def run(self, text: str) -> str:
        def describe(figure: re.Match[str]) -> str:
            words = html.unescape(re.sub("<.*?>", "", figure[2], flags=re.DOTALL)).split()
            pictures = figure[1].replace('alt=""', f'alt="{html.escape(" ".join(words))}"')
            # A screen reader has just read it as the alternative text.
            hidden = "" if re.search("<a |tabindex", figure[2]) else ' aria-hidden="true"'
            return f"{pictures}<figcaption{hidden}>{figure[2]}</figcaption>"

        pattern = r'(<div class="pictures">.*?)<figcaption>(.*?)</figcaption>'
        return re.sub(pattern, describe, text, flags=re.DOTALL)
