"""Admonitions, folds, tabs and solutions, in each of the ways that they are written."""

import re
from collections.abc import Callable
from dataclasses import replace

from lessonkit import options
from lessonkit.document import Box, Directive, Node, Nodes, Place, Solution, Tab, Tabs, Text, plain

STYLES = ["note", "abstract", "info", "tip", "hint", "success", "question", "warning", "attention"]
STYLES += ["caution", "important", "failure", "danger", "error", "bug", "example", "quote"]
NAMES = ["details", "solution", "admonition", *STYLES]
OPTIONS: options.Allowed = {"type": ("", str), "open": (False, options.switch), "attrs": ({}, dict)}
LINE = re.compile(r'(!!!|\?\?\?\+?) *([\w -]*?) *(?:"(.*)")?\s*')
ALERT = re.compile(r"\[!(NOTE|TIP|IMPORTANT|WARNING|CAUTION)\]\s*", re.IGNORECASE)
BEHIND = "the code behind the answers"


def of_block(node: Node) -> Node:
    """`/// note`, `/// details` or `/// solution` as a box, and any other block as it is."""
    if not isinstance(node, Directive) or (name := node.attrs.name) not in NAMES:
        return node
    chosen = options.read(node, OPTIONS)
    style = name if name in STYLES else chosen["type"]
    title = node.attrs.title or (Text(node.place, (style or name).capitalize()),)
    named = {key: str(value) for key, value in chosen["attrs"].items()}
    named |= {"open": ""} if chosen["open"] else {}
    box = Box(
        node.place, title, style, name in ("details", "solution"), named, children=node.children
    )
    return Solution(**vars(box)) if name == "solution" else _by_title(box)


def of_line(line: str, inside: Nodes, place: Place, inline: Callable[[str, Place], Nodes]) -> Node:
    """`!!! note "Title"`, `??? note` or `=== "Title"`, with what is indented under it."""
    if line.startswith("==="):
        signs, _, quoted = line[3:].partition('"')
        title = inline(quoted.rstrip().removesuffix('"'), place)
        return Tab(place, title, signs.strip(), children=inside)
    found = LINE.fullmatch(line)
    sign, style, name = found.groups() if found else (line[:3], "note", line[3:].strip())
    words = inline(style.partition(" ")[0].capitalize() if name is None else name, place)
    named = {"open": ""} if sign.endswith("+") else {}
    return _by_title(Box(place, words, style.lower(), sign != "!!!", named, children=inside))


def with_tabs(nodes: Nodes) -> Nodes:
    """The nodes, with each run of tabs as one. `===!` starts a new run."""
    gathered: list[Node] = []
    for node in nodes:
        last = gathered[-1] if gathered else None
        if isinstance(node, Tab) and isinstance(last, Tabs) and "!" not in node.style:
            gathered[-1] = replace(last, children=(*last.children, node))
        else:
            gathered.append(Tabs(node.place, children=(node,)) if isinstance(node, Tab) else node)
    return tuple(gathered)


def of_alert(quoted: Nodes, place: Place) -> Box | None:
    """GitHub's `> [!NOTE]`."""
    start = quoted[0].children[0] if quoted and quoted[0].children else None
    if not (isinstance(start, Text) and (found := ALERT.match(start.text))):
        return None
    words = (replace(start, text=start.text[found.end() :]), *quoted[0].children[1:])
    inside = (replace(quoted[0], children=words), *quoted[1:])
    return Box(place, (Text(place, found[1].capitalize()),), found[1].lower(), children=inside)


def _by_title(box: Box) -> Box:
    title = plain(box.title).lower()
    if box.folds and title.startswith(("solution", "answer", BEHIND)):
        return Solution(**vars(box), asked=not title.startswith(BEHIND))
    return box
