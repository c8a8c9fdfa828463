"""Linking each word of the glossary, once in each section."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from markdown.extensions.toc import slugify

from lessonkit.course import GLOSSARY, Page, Source, Term
from lessonkit.document import (
    Directive,
    Element,
    Heading,
    Node,
    Problem,
    Target,
    Text,
    is_a,
    plain,
)
from lessonkit.resolve import links

ALSO, RELATED = "Also: ", "Related: "


def of_glossary(glossary: Source) -> Iterator[Term]:
    """Each `###` heading. The paragraph under it is its meaning. Then may come one that lists its
    other names, one of related words, and one with links to where it is taught."""
    root = glossary.document.root
    for i, heading in enumerate(root.children):
        under = list(takewhile(lambda node: is_a(node, "p"), root.children[i + 1 :]))
        if isinstance(heading, Heading) and heading.level == 3 and under:
            meaning, *more = (plain([node]) for node in under)
            names = [plain([heading]), *_listed(ALSO, more)]
            taught = [target for node in under[1:] for target in links.targets(node, glossary)]
            yield Term(names, slugify(names[0], "-"), meaning, taught, _listed(RELATED, more))


def _listed(start: str, paragraphs: list[str]) -> list[str]:
    lists = (text.removeprefix(start).rstrip(".") for text in paragraphs if text.startswith(start))
    return [name for text in lists for name in text.split(", ")]


def link(tree: Node, page: Page, problems: list[Problem]) -> Node:
    glossary = {name.lower(): term for term in page.course.terms for name in term.names}
    linked = set[str]()  # by anchor
    if page.path == GLOSSARY or not glossary:
        return tree
    longest_first = sorted(glossary, key=len, reverse=True)
    names = "|".join(r"\s+".join(map(re.escape, name.split())) for name in longest_first)
    pattern = re.compile(rf"(?<![\w./^#-])({names})s?(?![\w-])", re.IGNORECASE)

    def term_of(name: str) -> Term:
        return glossary[" ".join(name.lower().split())]

    def pieces(node: Text) -> Iterator[Node]:
        start = 0
        for found in pattern.finditer(node.text):
            (name, *_), anchor, meaning, *_ = term_of(found[1])
            if anchor not in linked:
                linked.add(anchor)
                if found[1].lower().split() != name.lower().split():
                    meaning = f"{name}: {meaning[:1].lower()}{meaning[1:]}"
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
            linked.update(term_of(name).anchor for name in pattern.findall(plain([node])))
        if isinstance(node, Text) and not node.literal:
            yield from pieces(node)
        elif isinstance(node, Directive | Heading) or is_a(
            node, "a", "em", "strong", "img", "table"
        ):
            yield node
        else:
            yield replace(node, children=tuple(new for old in node.children for new in visit(old)))

    return next(visit(tree))
