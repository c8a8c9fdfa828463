"""Where each link leads, and the lesson's number in its text."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from urllib.parse import unquote, urlsplit

from lessonkit.course import Page, Source
from lessonkit.document import (
    Element,
    Mistake,
    Node,
    Problem,
    Tag,
    Target,
    Text,
    plain,
    rewrite,
    suggest,
)

NUMBERED = re.compile(r"(?i)(\blesson\s+|^)(#|\d+)(?!\w)")


def follow(tree: Node, page: Page, problems: list[Problem]) -> Node:
    def change(node: Node) -> Node:
        if not isinstance(node, Element):
            return node
        address = node.attributes.get("href", node.attributes.get("src"))
        if address is None or not (found := target(address, page, isinstance(node, Tag))):
            return node
        return _numbered(replace(node, target=found), found.path, page)

    return rewrite(tree, change, problems)


def targets(node: Node, page: Source) -> Iterator[Target]:
    """Where its links lead, before they have been followed."""
    for link in (each for each in node.find(Element) if "href" in each.attributes):
        with suppress(Mistake):  # which `follow` reports
            if found := target(link.attributes["href"], page):
                yield found


def target(address: str, page: Source, in_html: bool = False) -> Target | None:
    """Where an address leads, or None if it is to another site."""
    parts, urls = urlsplit(address), page.course.urls
    if parts.scheme == "attachment":
        if parts.path not in page.document.attachments:
            raise Mistake(f"This cell has no attachment '{parts.path}'. Paste the image again.")
        return Target(f"assets/figures/{parts.path}")
    if parts.scheme or parts.netloc:
        return None
    path, anchor = unquote(parts.path), unquote(parts.fragment)
    found = posixpath.normpath(posixpath.join(posixpath.dirname(page.path), path))
    if not path or found in urls:
        return Target(found if path else page.path, anchor)
    if in_html:  # a browser would start from the page's address, not from its file
        wanted = posixpath.normpath(posixpath.join(posixpath.dirname(urls[page.path]), path))
        for name in (name for name, url in urls.items() if posixpath.normpath(url) == wanted):
            return Target(name, anchor)
    here = posixpath.dirname(page.path) or "."
    alike = (name for name in urls if name.endswith(posixpath.splitext(path)[1]))
    known = (posixpath.relpath(name, here) for name in alike if not name.startswith("assets/"))
    raise Mistake(f"The link to '{path}' leads to no file in docs/. {suggest(path, known)}")


def _numbered(link: Node, path: str, page: Page) -> Node:
    """The link with `[lesson #]` filled in. A number that was typed must be right."""
    lesson, whole = page.course.lessons.get(path), plain(link.children)

    def fill(found: re.Match[str]) -> str:
        word, number = found.groups()
        if not word and (number != whole or not lesson):
            return found[0]
        if not lesson:
            if number == "#":
                raise Mistake(f"'{whole}' needs a number, but {path} is no lesson.")
            return found[0]
        if not lesson.number:
            lead = {"l": "the optional lesson ", "L": "The optional lesson "}.get(word[:1], "")
            return f"{lead}“{lesson.title}”"
        if number not in ("#", str(lesson.number)):
            raise Mistake(
                f"{path} is lesson {lesson.number}, not {number}. Write # for its number."
            )
        return f"{word}{lesson.number}"

    def visit(node: Node) -> Node:
        if isinstance(node, Text) and not node.literal:
            return replace(node, text=NUMBERED.sub(fill, node.text))
        return node.map(visit)

    return visit(link)
