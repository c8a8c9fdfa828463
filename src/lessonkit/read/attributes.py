"""Attributes, as written in a tag, after a code fence, or as `{ .name #name key=value }`."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import pairwise

from lessonkit.document import Element, Html, Node, Nodes, Place, Tag, Text, is_a

VOID = {"br", "hr", "img", "input", "link", "meta", "source", "wbr"}  # which have no end tag
ONE = re.compile(r"""([.#])([\w-]+)|([\w-]+)=(?:"([^"]*)"|'([^']*)'|([^\s"'}]+))""")
LIST = rf"\{{:? *(?P<all>(?:(?:{ONE.pattern}) *)+)\}}"


def _read(text: str) -> dict[str, str]:
    found: dict[str, str] = {}
    for sign, name, key, *values in ONE.findall(text):
        if sign == ".":
            found["class"] = f"{found.get('class', '')} {name}".strip()
        else:
            found[key or "id"] = name or "".join(values)
    return found


def after_elements(nodes: list[Node]) -> Nodes:
    """The nodes, with each list that follows a link, an image or the like moved into it."""
    for i, (node, text) in enumerate(pairwise(list(nodes))):
        if not (isinstance(node, Element) and is_a(node, "a", "img", "code", "em", "strong")):
            continue
        if isinstance(text, Text) and (found := re.match(LIST, text.text)):
            nodes[i] = replace(node, attributes=node.attributes | _read(found["all"]))
            nodes[i + 1] = replace(text, text=text.text[found.end() :])
    return tuple(nodes)


def at_the_end(nodes: Nodes, gap: str) -> tuple[Nodes, dict[str, str]]:
    """The words of a heading or a paragraph, and the list that ends them after such a gap."""
    last = nodes[-1] if nodes else None
    if (
        isinstance(last, Text)
        and not last.literal
        and (found := re.search(f"{gap}{LIST}$", last.text))
    ):
        return (*nodes[:-1], replace(last, text=last.text[: found.start()])), _read(found["all"])
    return nodes, {}


def of_fence(info: str) -> tuple[str, dict[str, str]]:
    """A listing's language and its options."""
    options = _read(info)
    language = re.split(r"[^\w#+-]", info.strip())[0]
    return language or options.get("class", "").partition(" ")[0], options


def of_tag(text: str, place: Place) -> Node:
    """Typed HTML that starts with a tag. It may go on, as a whole `<pre>` or `<script>` does."""
    if not (start := re.match(r"""<[a-zA-Z](?:"[^"]*"|'[^']*'|[^>])*>""", text)):
        return Html(place, "" if text.startswith("<!--") else text)
    found: list[Tag] = []

    class Parser(HTMLParser):
        def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
            named = {name: value or "" for name, value in attrs if name != "markdown"}
            found.append(Tag(place, tag, named))

    Parser().feed(start[0])
    rest = (
        f"</{found[0].tag}>"
        if start[0].endswith("/>") and found[0].tag not in VOID
        else text[start.end() :]
    )
    return Node(place, children=(found[0], Html(place, rest))) if rest else found[0]
