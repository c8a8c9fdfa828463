"""Numbering the footnotes, and moving those that are referred to to the end."""

from dataclasses import replace

from lessonkit.course import Page
from lessonkit.document import Footnote, FootnoteMark, Mistake, Node, Problem, Text, rewrite


def gather(tree: Node, page: Page, problems: list[Problem]) -> Node:
    notes = {note.label: note for note in tree.find(Footnote)}
    used: list[str] = []

    def change(node: Node) -> Node:
        if not isinstance(node, FootnoteMark):
            return node
        if node.label not in notes and page.is_lab:  # Jupyter shows it as it is
            return Text(node.place, f"[^{node.label}]")
        if node.label not in notes:
            raise Mistake(f"There is no footnote '{node.label}'. Add a line '[^{node.label}]: …'.")
        if node.label not in used:
            used.append(node.label)
        return replace(node, number=used.index(node.label) + 1)

    tree = rewrite(_without_notes(tree) if notes else tree, change, problems)
    kept = [rewrite(notes[label], change, problems) for label in used]  # which may add to `used`
    return replace(tree, children=(*tree.children, *kept))


def _without_notes(node: Node) -> Node:
    kept = tuple(child for child in node.children if not isinstance(child, Footnote))
    return replace(node, children=kept).map(_without_notes)
