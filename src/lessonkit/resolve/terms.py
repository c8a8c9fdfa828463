"""Linking each word of the glossary, once in each section."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from markdown.extensions.toc import slugify

from lessonkit.course import GLOSSARY, Page
from lessonkit.document import (
    Directive,
    Document,
    Element,
    Heading,
    Node,
    Problem,
    Target,
    Text,
    is_a,
    plain,
)


def of_glossary(glossary: Document) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each `###` heading, with its anchor and its meaning: the paragraph under it."""
    for heading, meaning in pairwise(glossary.root.children):
        if isinstance(heading, Heading) and heading.level == 3 and is_a(meaning, "p"):
            yield plain([heading]).lower(), (slugify(plain([heading]), "-"), plain([meaning]))


def link(tree: Node, page: Page, problems: list[Problem]) -> Node:
    glossary, linked = page.course.glossary, set[str]()
    if page.path == GLOSSARY or not glossary:
        return tree
    longest_first = sorted(glossary, key=len, reverse=True)
    terms = "|".join(r"\s+".join(map(re.escape, term.split())) for term in longest_first)
    pattern = re.compile(rf"(?<![\w./^#-])({terms})s?(?![\w-])", re.IGNORECASE)

    def pieces(node: Text) -> Iterator[Node]:
        start = 0
        for found in pattern.finditer(node.text):
            if (term := " ".join(found[1].lower().split())) not in linked:
                linked.add(term)
                anchor, meaning = glossary[term]
                yield Text(node.place, node.text[start : found.start()])
                named, word = (
                    {"class": "term", "href": "", "title": meaning},
                    Text(node.place, found[0]),
                )
                yield Element(node.place, "a", named, Target(GLOSSARY, anchor), children=(word,))
                start = found.end()
        yield Text(node.place, node.text[start:])

    def visit(node: Node) -> Iterator[Node]:
        if isinstance(node, Heading) and node.level == 2:
            linked.clear()
        if is_a(node, "strong"):  # this is where a lesson defines the term itself
            linked.update(term.lower() for term in pattern.findall(plain([node])))
        if isinstance(node, Text) and not node.literal:
            yield from pieces(node)
        elif isinstance(node, Directive | Heading) or is_a(
            node, "a", "em", "strong", "img", "table"
        ):
            yield node
        else:
            yield replace(node, children=tuple(new for old in node.children for new in visit(old)))

    return next(visit(tree))
