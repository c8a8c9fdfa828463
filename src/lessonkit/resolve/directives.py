"""From each `/// name | argument` to its block."""

from collections.abc import Iterator
from dataclasses import replace

from lessonkit import options
from lessonkit.blocks import BLOCKS
from lessonkit.course import Page, Source
from lessonkit.document import Broken, Cell, Directive, Mistake, Node, Problem, rewrite, suggest
from lessonkit.read import boxes


def scripts(page: Source) -> Iterator[tuple[Directive, str]]:
    """Each block that runs a file, with its path from the root, or "" if it cannot be read."""
    for node in page.document.directives:
        block = BLOCKS.get(node.attrs.name)
        if block and (file := block.runs(node.text)):
            try:
                page.course.read(name := page.course.locate(file))
                yield node, name
            except Mistake:  # its block will say so
                yield node, ""


def expand(tree: Node, page: Page, problems: list[Problem]) -> Node:
    """Let each block add what it keeps elsewhere, such as an exercise's solution."""

    def change(node: Node) -> Node:
        if not isinstance(node, Directive):
            return node
        if (name := node.attrs.name) not in BLOCKS:
            advice = suggest("solution" if name == "answer" else name, [*BLOCKS, *boxes.NAMES])
            raise Mistake(f"There is no block '{name}'. {advice}")
        if BLOCKS[name].ARGUMENT and not node.text and not isinstance(node, Cell):
            raise Mistake(f"This block needs an argument: '/// {name} | ...'.")
        options.read(node, BLOCKS[name].OPTIONS)
        return replace(node, children=BLOCKS[name].expand(node, page))

    # What is in a block that failed may lack its values, which would only add to the report.
    return rewrite(rewrite(tree, change, problems), _emptied, problems)


def _emptied(node: Node) -> Node:
    return Broken(node.place) if isinstance(node, Broken) else node


def build(tree: Node, page: Page, problems: list[Problem]) -> Node:
    def change(node: Node) -> Node:
        if not isinstance(node, Directive):
            return node
        block = BLOCKS[node.attrs.name]
        return replace(node, block=block(node, options.read(node, block.OPTIONS), page))

    return rewrite(tree, change, problems)
