"""A page as a tree in which every part knows its place, and the mistakes found in one."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from functools import cached_property
from types import MappingProxyType
from typing import Any, NamedTuple, Self, TypeVar


class Place(NamedTuple):
    file: str  # from the project's root
    cell: int = 0  # in an .ipynb file, counting every cell from 1
    line: int = 0

    def down(self, lines: int) -> "Place":
        return self._replace(line=self.line + lines)

    def __str__(self) -> str:
        parts = {"cell": self.cell, "line": self.line}
        return ", ".join([self.file, *(f"{name} {n}" for name, n in parts.items() if n)])


class Mistake(Exception):
    """An author's mistake. Without a place, it is at the node that was being worked on."""

    def __init__(self, message: str, place: Place | None = None) -> None:
        super().__init__(message)
        self.place = place


class Problem(NamedTuple):
    place: Place
    message: str

    def __str__(self) -> str:
        return f"{self.place}: {self.message}".strip()


class Target(NamedTuple):
    """Where a link within the site leads."""

    path: str  # in docs/, or else in the site
    anchor: str = ""


Nodes = tuple["Node", ...]
Kind = TypeVar("Kind", bound="Node")


@dataclass(frozen=True)
class Node:
    """A part of a page. One of this very class only holds others."""

    place: Place
    children: Nodes = field(default=(), kw_only=True)

    @property
    def parts(self) -> Nodes:
        """All that is directly inside it, a title too."""
        return self.children

    def map(self, change: Callable[["Node"], "Node"]) -> Self:
        """A copy with each of its parts changed."""
        return replace(self, children=tuple(map(change, self.children))) if self.children else self

    def walk(self) -> Iterator["Node"]:
        """This node and all inside it, in the page's order."""
        yield self
        for part in self.parts:
            yield from part.walk()

    def find(self, kind: type[Kind]) -> list[Kind]:
        return [node for node in self.walk() if isinstance(node, kind)]


@dataclass(frozen=True)
class Text(Node):
    text: str
    literal: bool = False  # code, an escape or a value, in which nothing more is looked for


@dataclass(frozen=True)
class Value(Node):
    """`{{ stem.name }}`, until it is filled in."""

    text: str


@dataclass(frozen=True)
class Math(Node):
    latex: str
    display: bool = False
    alone: bool = False  # on lines of its own, outside any paragraph
    mathml: str = ""  # this and the next are known once its values are
    spoken: str = ""


@dataclass(frozen=True)
class Element(Node):
    """What Markdown has in common with HTML, under HTML's name for it: p, ul, em, a, img."""

    tag: str
    attributes: dict[str, str] = field(default_factory=dict)
    target: Target | None = None  # of its href or its src
    tight: bool = False  # for a list's paragraph, which then has no tags of its own


@dataclass(frozen=True)
class Tag(Element):
    """An opening tag that the author typed. What follows it is not among its children."""


@dataclass(frozen=True)
class Html(Node):
    """Any other HTML, to be passed on as it is."""

    text: str


@dataclass(frozen=True)
class Heading(Node):
    level: int
    attributes: dict[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Listing(Node):
    text: str
    language: str = ""
    options: dict[str, str] = field(default_factory=dict)  # such as its title


@dataclass(frozen=True)
class Box(Node):
    """An admonition, or a fold."""

    title: Nodes
    style: str = ""  # such as "note"
    folds: bool = False
    attributes: dict[str, str] = field(default_factory=dict)

    @property
    def parts(self) -> Nodes:
        return self.title + self.children

    def map(self, change: Callable[[Node], Node]) -> Self:
        title = tuple(map(change, self.title))
        return replace(self, title=title, children=tuple(map(change, self.children)))


@dataclass(frozen=True)
class Solution(Box):
    """Whatever gives an answer away."""

    asked: bool = True  # whether a reader needs room to write their own


@dataclass(frozen=True)
class Tab(Box):
    """`=== "Title"`. Its `style` is the signs after the three equals signs."""


@dataclass(frozen=True)
class Tabs(Node):
    """Tabs of which a screen shows one at a time."""


@dataclass(frozen=True)
class Room(Node):
    """Where a solution was."""

    for_code: bool = False


@dataclass(frozen=True)
class Break(Node):
    """Where a slide starts."""


@dataclass(frozen=True)
class Footnote(Node):
    label: str


@dataclass(frozen=True)
class FootnoteMark(Node):
    label: str
    number: int = 0


class Attrs(NamedTuple):
    """What a block's first lines say."""

    name: str
    title: Nodes = ()  # its argument, read as Markdown
    options: Any = MappingProxyType({})


@dataclass(frozen=True)
class Directive(Node):
    """`/// name | argument`."""

    text: str  # the argument
    attrs: Attrs
    block: Any = None  # the `Block` that is made of it
    breaks: frozenset[str] = frozenset()  # those of its block's pieces that start a slide

    @property
    def parts(self) -> Nodes:
        return self.attrs.title + self.children

    def map(self, change: Callable[[Node], Node]) -> Self:
        attrs = self.attrs._replace(title=tuple(map(change, self.attrs.title)))
        return replace(self, attrs=attrs, children=tuple(map(change, self.children)))


@dataclass(frozen=True)
class Cell(Directive):
    """A lab's code, which is its `text`. Its children describe its figure."""

    tags: tuple[str, ...] = ()
    lines: tuple[int, ...] = ()  # how far down the cell each line of the code stood


@dataclass(frozen=True)
class Version(Node):
    """A part of a block, to be filled in with its own values for one snippet."""

    stem: str
    values: dict[str, Any]


@dataclass(frozen=True)
class Broken(Node):
    """In place of a node whose mistake has been reported."""


@dataclass(frozen=True)
class Front:
    """What a page's front matter can say."""

    title: str = ""
    headline: str = ""
    description: str = ""
    question: str = ""
    picture: str = ""
    needs: tuple[str, ...] = ()  # by path in docs/
    symbols: dict[str, str] = field(default_factory=dict)
    search: str = ""  # "exclude" or "signposts"
    book: bool = True
    wide: bool = False
    home: bool = False
    embed: bool = False


@dataclass(frozen=True)
class Document:
    root: Node
    problems: tuple[Problem, ...] = ()
    meta: Front = field(default_factory=Front)
    attachments: dict[str, bytes] = field(default_factory=dict)  # a notebook's, by file name
    markdown: str | None = None  # for a page that MkDocs must render, as mkdocstrings' is

    @cached_property
    def directives(self) -> list[Directive]:
        return self.root.find(Directive)

    @cached_property
    def words(self) -> int:
        """About how many a reader meets without opening a fold."""
        return len(plain(node for node in self.root.children if not isinstance(node, Box)).split())

    def blocks(self, name: str) -> list[Directive]:
        return [node for node in self.directives if node.attrs.name == name]

    @property
    def heading(self) -> Heading | None:
        headings = (node for node in self.root.children if isinstance(node, Heading))
        return next((node for node in headings if node.level == 1), None)


def attempt(change: Callable[[Node], Node], node: Node, problems: list[Problem]) -> Node:
    """The changed node, or else a broken one, with its mistake among the problems."""
    try:
        return change(node)
    except Mistake as mistake:
        problems.append(Problem(mistake.place or node.place, str(mistake)))
        return Broken(node.place, children=node.parts)


def rewrite(node: Node, change: Callable[[Node], Node], problems: list[Problem]) -> Node:
    """The tree with each node changed, from the inside out."""
    return attempt(change, node.map(lambda part: rewrite(part, change, problems)), problems)


def is_a(node: Node, *tags: str) -> bool:
    """Whether it is one of these elements, as Markdown writes it."""
    return type(node) is Element and node.tag in tags


def plain(nodes: Iterable[Node]) -> str:
    """The words, with no markup. An equation that has been set is read aloud."""

    def words(node: Node) -> str:
        if isinstance(node, Math):
            return node.spoken or node.latex
        if isinstance(node, Text):
            return node.text
        return "".join(map(words, node.children)) + (" " if is_a(node, "p", "br") else "")

    return " ".join("".join(map(words, nodes)).split())


def suggest(word: str, known: Iterable[str]) -> str:
    """The nearest known word as a question, or else all of them if they are few."""
    known = sorted(known)
    if close := get_close_matches(word, known, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(known)}." if 0 < len(known) <= 25 else ""
