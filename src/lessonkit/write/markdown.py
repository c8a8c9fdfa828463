"""A tree as the plain Markdown that Jupyter reads, with links that lead to the published site."""

import re
from collections.abc import Sequence
from html import escape
from textwrap import indent

from lessonkit import document as tree
from lessonkit.course import Page
from lessonkit.document import Element, Math, Node, Tag, Text, is_a

BLOCKS = "p", "ul", "ol", "blockquote", "table", "hr"
AROUND = {"em": "*", "strong": "**", "del": "~~"}
ALIGN = {"": "---", "left": ":--", "center": ":-:", "right": "--:"}


class MarkdownWriter:
    def __init__(self, page: Page) -> None:
        self.page, self.site = page, page.course.url

    def write(self, nodes: Sequence[Node]) -> str:
        parts = [self.node(node) for node in nodes]
        return "\n\n".join(filter(None, parts)) if any(map(_is_block, nodes)) else "".join(parts)

    def node(self, node: Node) -> str:
        match node:
            case Text(literal=True):
                return re.sub(r"[\\`*_\[\]<>&$|#~]", r"\\\g<0>", node.text)
            case Text():
                return node.text.replace("<", "&lt;")
            case Math():
                return f"$${node.latex}$$" if node.display else f"${node.latex.strip()}$"
            case Tag():
                named = node.attributes | dict([self.address(node)] if node.target else [])
                return (
                    f"<{node.tag}" + "".join(f' {k}="{escape(v)}"' for k, v in named.items()) + ">"
                )
            case Element():
                return self.element(node)
            case tree.Html():
                return node.text
            case tree.Heading():
                return f"{'#' * node.level} {self.write(node.children)}".replace("\n", " ")
            case tree.Listing():
                ticks = "`" * max([3, *(len(run) + 1 for run in re.findall("`{3,}", node.text))])
                return f"{ticks}{node.language}\n{node.text.rstrip()}\n{ticks}"
            case tree.FootnoteMark():
                return f"<sup>{node.number}</sup>"
        return self.write(node.children)

    def element(self, node: Element) -> str:
        if node.tag in ("ul", "ol"):
            return self.list(node)
        if node.tag == "table":
            return self.table(node)
        if node.tag == "code":
            code = "".join(text.text for text in node.find(Text))
            ticks = "`" * (1 + max(map(len, re.findall("`+", code)), default=0))
            return f"{ticks} {code} {ticks}" if "`" in code else f"`{code}`"
        inside = self.write(node.children)
        if node.tag in ("a", "img"):
            if node.attributes.get("class") == "term" or (node.target and not self.site):
                return inside
            address = self.address(node)[1].replace("(", "%28").replace(")", "%29")
            return f"{'!' if node.tag == 'img' else ''}[{inside}]({address})"
        if node.tag == "blockquote":
            return indent(inside, "> ", lambda line: True)
        if node.tag in AROUND:
            return AROUND[node.tag] + inside + AROUND[node.tag]
        return {"br": "  \n", "hr": "***", "span": inside}.get(node.tag, inside.strip())

    def address(self, node: Element) -> tuple[str, str]:
        """The attribute that holds it, and the full address."""
        name = "href" if "href" in node.attributes else "src"
        if not node.target:
            return name, node.attributes[name]
        path, anchor = node.target
        return name, self.site + self.page.course.urls.get(path, path) + (anchor and f"#{anchor}")

    def list(self, node: Element) -> str:
        items = []
        for number, item in enumerate(node.children, start=int(node.attributes.get("start", 1))):
            bullet = "- " if node.tag == "ul" else f"{number}. "
            items.append(bullet + indent(self.write(item.children), " " * len(bullet)).lstrip(" "))
        return ("\n\n" if any("\n\n" in item for item in items) else "\n").join(items)

    def table(self, node: Element) -> str:
        rows = [row.children for part in node.children for row in part.children]
        lines = [[self.write(cell.children).replace("|", r"\|") for cell in row] for row in rows]
        styles = (cell.attributes.get("style", "") for cell in rows[0] if isinstance(cell, Element))
        lines.insert(1, [ALIGN[style.partition(":")[2]] for style in styles])
        return "\n".join(f"| {' | '.join(line)} |" for line in lines)


def _is_block(node: Node) -> bool:
    whole = tree.Heading | tree.Listing | tree.Box | tree.Tabs | tree.Directive
    return is_a(node, *BLOCKS) or isinstance(node, whole) or (isinstance(node, Math) and node.alone)
