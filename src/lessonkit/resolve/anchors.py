"""Giving each heading its anchor, and a lesson's title its number."""

import re
from collections.abc import Callable
from dataclasses import replace

from markdown.extensions.toc import slugify, unique

from lessonkit.course import Page
from lessonkit.document import Element, Heading, Math, Mistake, Node, Problem, Text, rewrite
from lessonkit.equations import mathml
from lessonkit.equations.linear import linear

TYPED_NUMBER = re.compile(r"(\d+)\. +")


def name(tree: Node, page: Page, problems: list[Problem]) -> Node:
    taken = {node.attributes["id"] for node in tree.find(Heading) if "id" in node.attributes}
    lesson, title = page.course.lessons.get(page.path), page.document.heading

    def change(node: Node) -> Node:
        if not isinstance(node, Heading):
            return node
        if lesson and title and title.place == node.place:
            node = _numbered(node, lesson.number)
        typed = words(node, mathml.characters)
        in_jupyter = typed.replace(" ", "-")  # the anchor that a notebook's links use
        if page.is_lab and in_jupyter not in {*taken, in_jupyter.lower()}:
            taken.add(in_jupyter)
            node = replace(
                node, children=(*node.children, Element(node.place, "span", {"id": in_jupyter}))
            )
        anchor = node.attributes.get("id") or unique(slugify(typed, "-"), taken)
        return replace(node, attributes=node.attributes | {"id": anchor})

    return rewrite(tree, change, problems)


def words(node: Node, math: Callable[[str], str] = linear) -> str:
    """A title or a paragraph as plain text."""
    texts = (
        math(part.mathml) if isinstance(part, Math) else part.text
        for part in node.walk()
        if isinstance(part, Math | Text)
    )
    return " ".join("".join(texts).split())


def _numbered(title: Heading, number: int) -> Heading:
    first, *rest = title.children or [Text(title.place, "")]
    if isinstance(first, Text) and (typed := TYPED_NUMBER.match(first.text)):
        if number and int(typed[1]) != number:
            advice = "Take the number out of its heading, and the build will add it."
            raise Mistake(f"By the nav this is lesson {number}, not {typed[1]}. {advice}")
        first = replace(first, text=first.text[typed.end() :])
    digits = (Text(title.place, f"{number}. "),)
    before = [Element(title.place, "span", {"class": "number"}, children=digits)] if number else []
    return replace(title, children=(*before, first, *rest))
