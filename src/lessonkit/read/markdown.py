"""Markdown to a tree. It is read as CommonMark with tables, as GitHub and Jupyter read it."""

import re
from collections.abc import Iterable
from dataclasses import replace
from html import unescape
from typing import Any

import yaml
from markdown_it import MarkdownIt
from markdown_it.tree import SyntaxTreeNode
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.gfm_autolink import gfm_autolink_plugin

from lessonkit import document as tree
from lessonkit.document import Directive, Document, Element, Math, Node, Nodes, Place, Problem, Text
from lessonkit.read import attributes, block_rules, boxes, front, inline_rules, slips

PARSER = MarkdownIt("commonmark").enable(["table", "strikethrough"]).disable("text_join")
PARSER.use(footnote_plugin, inline=False, move_to_end=False, always_match_refs=True)
PARSER.use(gfm_autolink_plugin)
IN_HTML = MarkdownIt("zero", {"html": True}).enable("html_inline")
block_rules.add_to(PARSER)
inline_rules.add_to(PARSER)
inline_rules.add_to(IN_HTML)

FRONT_MATTER = re.compile(r"--- *\n(.*?\n)(?:---|\.\.\.) *\n", re.DOTALL)
ENCLOSING = re.compile(r"<(/?)(div|details|center|section|font|span|b|i|u|p)\b[^<>]*>", re.I)


def read_page(name: str, text: str) -> Document:
    meta, problems, start = tree.Front(), list[Problem](), Place(name, line=1)
    if found := FRONT_MATTER.match(text):
        meta = front.read(found[1], start.down(1), problems)
        text, start = text[found.end() :], start.down(found[0].count("\n"))
    reader = Reader(text, start, problems)
    root = Node(Place(name), children=reader.read())
    if not reader.documents_code:
        return Document(root, tuple(problems), meta)
    advice = "A page with ':::' is ordinary Markdown, so it can hold no block, value or equation."
    ours = (n for n in root.walk() if isinstance(n, Directive | Math | tree.Value | tree.Solution))
    problems += [Problem(node.place, advice) for node in ours]
    return Document(root, tuple(problems), meta, markdown=text)


def read_html(html: str, place: Place, jupyter: bool = True, problems: Any = None) -> Node:
    """HTML, with the equations and values between its tags found."""
    (inline,) = IN_HTML.parseInline(html, {"jupyter": jupyter, "html": True})
    reader, nodes = Reader("", place, [] if problems is None else problems, jupyter), []
    for token in SyntaxTreeNode(inline.children or []).children:
        node = reader.node(token, place)
        if isinstance(node, Math):
            node = replace(node, latex=unescape(node.latex))
        nodes.append(tree.Html(node.place, node.text) if isinstance(node, Text) else node)
    return Node(place, children=tuple(nodes))


def _settings(text: str) -> dict[str, Any] | None:
    try:
        settings = yaml.safe_load(text) or {}
    except yaml.YAMLError:
        return None
    return settings if isinstance(settings, dict) else None


class Reader:
    """Reads one page or one cell, and adds to `problems` whatever it cannot."""

    def __init__(self, text: str, start: Place, problems: list[Problem], jupyter: bool = False):
        self.text, self.start, self.problems, self.jupyter = text, start, problems, jupyter
        self.lines, self.env = text.split("\n"), {"jupyter": jupyter}
        self.documents_code = False  # whether it has a line for mkdocstrings
        self.unclosed: list[str] = []  # a browser would let these swallow the rest of the page

    def read(self) -> Nodes:
        nodes = self.children(SyntaxTreeNode(PARSER.parse(self.text, self.env)), self.start)
        closing = "".join(f"</{name}>" for name in self.unclosed)
        return (
            (*nodes, Node(self.start, children=(tree.Html(self.start, closing),)))
            if closing
            else nodes
        )

    def report(self, place: Place, message: str) -> None:
        self.problems.append(Problem(place, message))

    def inline(self, text: str, place: Place) -> Nodes:
        return self.children(SyntaxTreeNode(PARSER.parseInline(text, self.env)), place)

    def children(self, parent: SyntaxTreeNode, place: Place) -> Nodes:
        if any(child.type == "marker" for child in parent.children):
            return self.nested(parent.children, place)
        nodes: list[Node] = []
        for child in parent.children:
            for node in (
                self.children(child, place) if child.type == "inline" else [self.node(child, place)]
            ):
                last = nodes[-1] if nodes else None
                if (
                    isinstance(node, Text)
                    and isinstance(last, Text)
                    and not (node.literal or last.literal)
                ):
                    nodes[-1] = replace(last, text=last.text + node.text)
                else:
                    nodes.append(node)
        return boxes.with_tabs(attributes.after_elements(nodes))

    def place(self, token: SyntaxTreeNode, outer: Place) -> Place:
        return self.start.down(token.map[0]) if token.map else outer

    def node(self, token: SyntaxTreeNode, outer: Place) -> Node:
        own, meta = self.place(token, outer), token.meta
        place, inside = own.down(meta.get("down", 0)), self.children(token, own)
        if token.map:
            lines = self.lines[token.map[0] : token.map[1]]
            self.problems += slips.found(token, inside, lines, place, self.jupyter)
        match token.type:
            case "text" | "text_special":
                return Text(place, token.content, literal=token.type != "text")
            case "softbreak":
                return Text(place, "\n")
            case "value":
                return tree.Value(place, token.content)
            case "equation":
                return Math(place, token.content, meta["display"], meta.get("alone", False))
            case "fence" if token.info.strip() == "math":
                return Math(place, f"\n{token.content}", display=True, alone=True)
            case "fence" | "code_block":
                return tree.Listing(place, token.content, *attributes.of_fence(token.info))
            case "code_inline":
                return Element(place, "code", children=(Text(place, token.content, literal=True),))
            case "tag":
                self.count_tags(token.content)
                return attributes.of_tag(token.content, place)
            case "html_block":
                self.count_tags(token.content)
                return read_html(token.content.rstrip(), place, self.jupyter, self.problems)
            case "heading":
                inside, named = attributes.at_the_end(inside, " +")
                return tree.Heading(place, int(token.tag[1]), named, children=inside)
            case "indented" if meta["line"].startswith("===") and not inside:
                self.report(place, "This tab is empty. Indent what is in it by four spaces.")
                return tree.Broken(place)
            case "indented":
                return boxes.of_line(meta["line"], inside, place, self.inline)
            case "blockquote" if alert := boxes.of_alert(inside, place):
                return alert
            case "footnote_reference":
                return tree.Footnote(place, meta["label"], children=inside)
            case "footnote_ref":
                return tree.FootnoteMark(place, meta["label"])
            case "verbatim":
                self.documents_code = True
                return Node(place)
            case "mistake":
                self.report(place, token.content)
                return tree.Broken(place)
        named = {name: str(value) for name, value in token.attrs.items()}
        if token.type in ("paragraph", "td", "th"):
            inside, more = attributes.at_the_end(
                inside, "\n" if token.type == "paragraph" else " +"
            )
            named |= more
        return Element(
            place,
            {"s": "del"}.get(token.tag, token.tag),
            named,
            tight=token.hidden,
            children=inside,
        )

    def count_tags(self, html: str) -> None:
        for closes, name in ENCLOSING.findall(re.sub(r"(?s)<!--.*?-->", "", html).lower()):
            if not closes:
                self.unclosed.insert(0, name)
            elif name in self.unclosed:
                self.unclosed.remove(name)

    def nested(self, tokens: Iterable[SyntaxTreeNode], outer: Place) -> Nodes:
        """The nodes, with those between two markers gathered into a block."""
        top: list[Node] = []
        stack: list[tuple[str, Directive | None, list[Node]]] = [("", None, top)]

        def close(advice: str = "") -> None:
            slashes, block, inside = stack.pop()
            if block and advice:
                self.report(block.place, advice.format(slashes))
            if block:
                whole = replace(block, children=boxes.with_tabs(tuple(inside)))
                stack[-1][2].append(tree.attempt(boxes.of_block, whole, self.problems))

        for token in tokens:
            place, opened = self.place(token, outer), [slashes for slashes, *_ in stack]
            if token.type != "marker":
                stack[-1][2].append(self.node(token, outer))
            elif not (found := block_rules.MARKER.fullmatch(token.content)):
                self.report(
                    place, "Start a block with three slashes and a bar: '/// note | Title'."
                )
                stack.append(("///", None, []))
            elif found[2]:
                if opened[-1] == found[1]:
                    close("Close this block with '{}' or, to nest the next in it, add a slash.")
                block = self.directive(found[2], found[3] or "", token.meta["options"], place)
                stack.append((found[1], block, []))
            elif found[1] in opened:
                while stack[-1][0] != found[1]:
                    close("Close this block with a line '{}'.")
                close()
            else:
                self.report(place, f"This line, '{found[1]}', closes no block.")
        while stack[1:]:
            close("Close this block with a line '{}'.")
        return boxes.with_tabs(tuple(top))

    def directive(self, name: str, argument: str, header: str, place: Place) -> Directive:
        if (options := _settings(header)) is None:
            advice = "Indented lines here are options: 'name: value'. Do not indent the text."
            self.report(place.down(1), advice)
        attrs = tree.Attrs(name, self.inline(argument, place), options or {})
        return Directive(place, argument, attrs)
