"""What the blocks share."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any, ClassVar, NamedTuple

from lessonkit.course import Page, Source
from lessonkit.document import Directive, Mistake, Node, Nodes, Text
from lessonkit.options import Allowed


class Code(NamedTuple):
    """A notebook's code cell. Its text cells are plain strings."""

    source: str
    folded: str = ""  # the title to show in its place, if any


Markdown = Callable[[Sequence[Node]], str]  # writes nodes as Jupyter's Markdown


class Block:
    """A `/// name | argument` block. `check` applies its rules, and sets its template's fields."""

    NAME: ClassVar[str]
    ARGUMENT: ClassVar[bool] = True
    OPTIONS: ClassVar[Allowed] = {}
    THEN: ClassVar[str] = ""  # a function to call in its script's run, as `Job` describes

    def __init__(self, node: Directive, options: dict[str, Any], page: Page) -> None:
        """The node's values, equations and links have been worked out."""
        self.node, self.options, self.page, self.course = node, options, page, page.course
        self.check()

    @staticmethod
    def runs(argument: str) -> str | None:
        """The file under `snippets/` that must run before the block can be shown."""
        return None

    @staticmethod
    def handed(node: Directive, page: Source) -> Any:
        """What to hand to `THEN`, as JSON would hold it."""
        return None

    @staticmethod
    def expand(node: Directive, page: Page) -> Nodes:
        """What the block holds, before anything in it is worked out. Put what gives an answer
        away in a `Solution`, and a build without solutions will take it out."""
        return node.children

    def check(self) -> None:
        """Raise a Mistake if the block is not sound."""

    def excused(self) -> Sequence[Node]:
        """The parts whose equations are not meant to be true."""
        return ()

    def pieces(self) -> dict[str, float]:
        """The size in lines of each part that can go on another slide than the rest, in the order
        in which its template calls `out.piece` for them. With none, it has a slide to itself."""
        return {}

    def cells(self, markdown: Markdown) -> list[str | Code]:
        """The block in a notebook."""
        return [markdown(self.node.children)]


def last_paragraph(nodes: Nodes, start: str) -> tuple[Nodes, Nodes]:
    """A task, and the paragraph after it without the word that it must start with."""
    first, *rest = nodes[-1].children if nodes[1:] and nodes[-1].children else [None]
    if not (isinstance(first, Text) and f"{first.text} ".replace("\n", " ").startswith(start)):
        raise Mistake(f"State the task, then add a last paragraph that starts '{start}'.")
    words = (replace(first, text=first.text[len(start) :]), *rest)
    return nodes[:-1], (replace(nodes[-1], children=words),)


def folded(title: str, text: str) -> str:
    """Text that a notebook shows only when its title is clicked."""
    return f"<details><summary>{title}</summary>\n\n{text}\n\n</details>"
