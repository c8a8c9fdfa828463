"""Dealing a page into slides. This only chooses where to break, so nothing is dropped.

Sizes are in lines of the smallest type, on a screen of 1024 by 768.
"""

from collections.abc import Iterator
from dataclasses import replace
from math import ceil
from typing import NamedTuple

from lessonkit.course import Page
from lessonkit.document import (
    Box,
    Break,
    Directive,
    Footnote,
    Heading,
    Listing,
    Math,
    Node,
    Problem,
    Solution,
    Tabs,
    is_a,
)
from lessonkit.resolve.anchors import words

FULL = 22  # all that a slide can hold
SNUG = 18  # for a paragraph to stay with the equation or the output that it explains
EASY = 11  # as much as is easily taken in, and in larger type
WIDTH = 72  # characters


class Piece(NamedTuple):
    """The least that goes on a slide whole."""

    node: int  # its place in the page
    name: str  # within its block, if that has several
    size: float
    follows: bool = False  # whether it belongs with the piece before it


def deal(tree: Node, page: Page, problems: list[Problem]) -> Node:
    starts: dict[int, set[str]] = {}
    filled, is_new, is_explained = 0.0, True, False
    for group in _groups(tree):
        first = tree.children[group[0].node]
        room = SNUG if len(group) == 1 and is_explained else EASY
        if isinstance(first, Heading) or filled + sum(piece.size for piece in group) > room:
            is_new = is_new or filled > 0
        for piece in group:
            if is_new or (filled and filled + piece.size > FULL):
                starts.setdefault(piece.node, set()).add(piece.name)
                filled, is_new = 0, False
            filled += piece.size
        last = tree.children[group[-1].node]
        is_new = isinstance(last, Solution)  # which needs room to open
        is_explained = isinstance(last, Math | Directive)

    def marked() -> Iterator[Node]:
        for i, node in enumerate(tree.children):
            names = starts.get(i, set())
            if "" in names:
                yield Break(node.place)
            yield replace(node, breaks=frozenset(names)) if isinstance(node, Directive) else node

    return replace(tree, children=tuple(marked()))


def _groups(tree: Node) -> list[list[Piece]]:
    """The pieces that stay together if they can: a sentence, and what it leads up to."""
    groups: list[list[Piece]] = []
    for i, node in enumerate(tree.children):
        for piece in _pieces(i, node):
            if piece.follows and groups:
                groups[-1].append(piece)
            else:
                groups.append([piece])
    return groups


def _pieces(i: int, node: Node) -> Iterator[Piece]:
    if isinstance(node, Directive) and (own := node.block.pieces()):
        for n, (name, size) in enumerate(own.items()):
            yield Piece(
                i, name if n else "", size + _size(*node.children) * (name == "figure"), True
            )
    elif isinstance(node, Directive) and node.attrs.name != "equation":
        yield Piece(i, "", FULL)
    elif not isinstance(node, Footnote):  # those have the last slide
        yield Piece(i, "", _size(node), not (isinstance(node, Heading) or is_a(node, "p")))


def _size(*nodes: Node) -> float:
    return sum(map(_lines, nodes))


def _lines(node: Node) -> float:
    if isinstance(node, Heading):
        return 0  # which stands over every slide of its section
    if isinstance(node, Box) and node.folds and "open" not in node.attributes:
        return 2 if isinstance(node, Solution) and node.asked else 0
    if isinstance(node, Tabs):
        return FULL if node.find(Directive) else 2 + max(map(_lines, node.children))
    if isinstance(node, Math):
        rows = node.latex.split(r"\\")
        return 1 + sum(3.2 if r"\frac" in row or r"\sum" in row else 1.8 for row in rows)
    if isinstance(node, Listing):
        return 2 + node.text.count("\n")
    if is_a(node, "tr"):
        widest = max(len(words(cell)) for cell in node.children)
        return 0.7 + ceil(widest * len(node.children) / WIDTH)
    if is_a(node, "p"):
        return (
            0.5 + ceil(len(words(node)) / WIDTH) + _size(*(m for m in node.find(Math) if m.display))
        )
    return _size(*node.children)
