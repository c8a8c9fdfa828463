"""A page's tree, worked out in steps. Each takes a tree and gives one, and notes its mistakes."""

from lessonkit.course import Page
from lessonkit.document import Node, Problem
from lessonkit.resolve import (
    anchors,
    directives,
    footnotes,
    links,
    slides,
    solutions,
    terms,
    values,
)

STEPS = (
    directives.expand,
    solutions.remove,
    values.fill,
    footnotes.gather,
    links.follow,
    anchors.name,
    terms.link,
    directives.build,
    slides.deal,
)


def resolve(page: Page) -> tuple[Node, list[Problem]]:
    tree, problems = page.document.root, list(page.document.problems)
    for step in STEPS:
        tree = step(tree, page, problems)
    return tree, problems
