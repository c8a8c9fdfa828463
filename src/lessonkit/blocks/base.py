"""What the blocks share."""

from typing import NamedTuple
from xml.etree.ElementTree import Element, SubElement

from markdown.util import AtomicString
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from pymdownx.blocks.block import Block

from lessonkit.errors import PageError
from lessonkit.page import Page
from lessonkit.source import Node


class Code(NamedTuple):
    """A notebook's code cell. Its text cells are plain strings."""

    source: str
    folded: str = ""  # the title to show in its place, if any


class PageBlock(Block):  # type: ignore[misc]
    """A `/// name | argument` block that knows its page."""

    ARGUMENT = True

    @classmethod
    def snippet(cls, argument: str) -> str | None:
        """The file under `snippets/` that must run before the block can be shown."""
        return None

    @classmethod
    def to_notebook(cls, node: Node, page: Page) -> list[str | Code]:
        """The block as notebook cells."""
        return [node.body]

    @property
    def page(self) -> Page:
        return self.config["page"]

    def error(self, message: str) -> PageError:
        return PageError(f"{self.NAME} '{self.argument}': {message}", f"| {self.argument}")

    def on_markdown(self) -> str:
        return "block"

    def raw(self, parent: Element, html: str, kind: str) -> Element:
        """Add a `<div>` of finished HTML, which Markdown will not touch."""
        element = SubElement(parent, "div", {"class": kind})
        element.text = AtomicString(self.md.htmlStash.store(html))
        return element


def folded(parent: Element, title: str, kind: str = "") -> Element:
    """Add a closed `<details>`."""
    details = SubElement(parent, "details", {"class": kind} if kind else {})
    SubElement(details, "summary").text = title
    return details


def highlighted(code: str) -> str:
    """Python as HTML. It scrolls when it is too wide, so a keyboard can reach it."""
    html = highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
    return f'<pre data-search-exclude><code tabindex="0">{html}</code></pre>'


def folded_markdown(title: str, text: str) -> str:
    """Text that a notebook shows only when its title is clicked."""
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"
