"""What the search looks through: each section's words, and what other pages call it.

src/web/search/ ranks them in the reader's browser.
"""

import json
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from lessonkit.blocks.equation import Equation
from lessonkit.blocks.snippet import Snippet
from lessonkit.course import GLOSSARY, Page
from lessonkit.document import (
    Directive,
    Element,
    Heading,
    Math,
    Node,
    Solution,
    Target,
    is_a,
)
from lessonkit.resolve.anchors import words

PATH = "assets/search.json"


class Section(NamedTuple):
    anchor: str  # none for the one that opens its page
    heading: str
    text: str
    defined: str  # its words in bold or italics
    code: str  # the names in its snippets


class Searchable(NamedTuple):
    sections: list[Section]
    signposts: list[tuple[Target, str]]  # where it sends a reader, and with what words


def of_page(page: Page, tree: Node) -> Searchable:
    if (option := page.document.meta.search) == "exclude":
        return Searchable([], [])
    if page.document.markdown is not None:  # mkdocstrings will write a section for each name
        names = re.findall(r"(?m)^::: (\S+)", page.document.markdown)
        return Searchable([Section(name, name, "", "", "") for name in ["", *names]], [])
    if page.path == GLOSSARY:
        return Searchable([], [])  # each term leads to where it is taught
    rows = [node for node in tree.walk() if is_a(node, "li", "tr") and option == "signposts"]
    signposts = [(target, _text(row.children)) for row in rows for target in _targets(row)[:1]]
    sections = [_section(*part) for part in _by_heading(tree, page)]
    # A list of links is no answer itself.
    lists = {_text([node]) for node in tree.children if is_a(node, "ul") and rows}
    return Searchable([each for each in sections if each.text not in lists], signposts)


def index(pages: Mapping[str, tuple[Page, str, Searchable]]) -> bytes:
    """Each page comes with its title."""
    asked: dict[Target, list[str]] = defaultdict(list)
    for target, text in (each for *_, found in pages.values() for each in found.signposts):
        asked[target].append(text)
    sections: list[dict[str, Any]] = []
    for path, (page, title, found) in pages.items():
        course = page.course
        for anchor, heading, *texts in found.sections:
            here = Target(path, anchor)
            taught = [term.names[0] for term in course.terms if here in term.taught]
            fields = dict(zip(("text", "defined", "code"), texts, strict=True))
            fields |= {"url": course.urls[path] + (anchor and f"#{anchor}"), "page": title}
            fields |= {"heading": heading if anchor else "", "teaches": ", ".join(taught)}
            fields["defined"] += "" if anchor else f" {page.document.meta.headline}"
            sections.append(fields | {"asked": asked[here]})
    terms = (term for page, *_ in list(pages.values())[:1] for term in page.course.terms)
    names = [term.names + term.related for term in terms]
    listed = {"names": names, "sections": sections}
    return json.dumps(listed, ensure_ascii=False, separators=(",", ":")).encode()


def _by_heading(tree: Node, page: Page) -> Iterator[tuple[str, str, list[Node]]]:
    anchor, heading, nodes = "", "", list[Node]()
    for node in tree.children:
        if not isinstance(node, Heading):
            nodes.append(node)
        elif node.level > 1:
            yield anchor, heading, nodes
            anchor, heading, nodes = node.attributes["id"], words(node), []
    yield anchor, heading, nodes


def _section(anchor: str, heading: str, nodes: list[Node]) -> Section:
    shown = [part for node in nodes for part in _shown(node)]
    inside = [inner for node in shown for inner in node.walk()]
    defined = [words(node) for node in inside if is_a(node, "strong", "em")]
    snippets = (node.block for node in inside if isinstance(node, Directive))
    unfolded = (b for b in snippets if isinstance(b, Snippet) and not b.options.get("fold"))
    code = " ".join(block.code for block in unfolded)
    names = sorted(set(re.findall(r"(?<=\.)[a-z_]{5,}(?=\()|\b[A-Z][a-z]+[A-Z]\w+", code)))
    return Section(anchor, heading, _text(shown), ", ".join(defined), " ".join(names))


def _shown(node: Node) -> Iterator[Node]:
    """The node, without what would give an answer away or is only a control."""
    is_task = isinstance(node, Directive) and not isinstance(node.block, Snippet | Equation)
    if not (is_task or isinstance(node, Solution)):
        yield node.map(lambda part: next(_shown(part), Node(part.place)))


def _text(nodes: Iterable[Node]) -> str:
    """A line for each paragraph, and each row of a table."""

    def pieces(node: Node) -> Iterator[str]:
        if is_a(node, "tr"):
            yield " | ".join(filter(None, map(words, node.children)))
        elif isinstance(node, Math):  # which ends the sentence before it
            yield f" {words(node)}"
        elif is_a(node, "p") or not node.parts:  # a block's argument is no part of its text
            yield words(node)
        else:
            yield from (piece for part in node.children for piece in pieces(part))

    lines = filter(None, (piece for node in nodes for piece in pieces(node)))
    return "\n".join(lines).replace("\n ", " ").strip()


def _targets(node: Node) -> list[Target]:
    links = (each for each in node.find(Element) if each.attributes.get("class") != "term")
    return [link.target for link in links if link.target]
