"""Finished HTML, from any part of any page."""

import posixpath
import re
from collections.abc import Iterable, Sequence, Set
from dataclasses import dataclass, field, replace
from html import escape
from itertools import chain, count
from mimetypes import guess_extension
from typing import Any, NamedTuple
from urllib.parse import quote

from markdown.extensions.toc import slugify
from markupsafe import Markup

from lessonkit import document as tree
from lessonkit import excerpt
from lessonkit.blocks.snippet import Snippet
from lessonkit.course import Page
from lessonkit.document import Element, Heading, Math, Node, Place, Tag, Text, plain
from lessonkit.equations import mathml, symbols
from lessonkit.equations.claims import Verdict
from lessonkit.read.attributes import VOID
from lessonkit.resolve.anchors import words
from lessonkit.run.result import Output
from lessonkit.templates import TEMPLATES, checks, listing
from lessonkit.write import figures, typography

Verdicts = dict[tuple[Place, str], Verdict]  # by each equation's place and LaTeX
TASK = re.compile(r"\[([ xX])\] +")
OWN_LINES = {"p", "ul", "ol", "li", "blockquote", "table", "thead", "tbody", "tr", "th", "td", "hr"}


@dataclass
class Written:
    html: str = ""
    contents: list[dict[str, Any]] = field(default_factory=list)  # each heading's level, id, name
    files: dict[str, bytes] = field(default_factory=dict)  # by path in the site
    ids: set[str] = field(default_factory=set)
    symbols: set[str] = field(default_factory=set)  # the characters in its equations
    letters: set[str] = field(default_factory=set)  # and in the rest of it
    scripts: dict[str, None] = field(default_factory=dict)  # in order, as `bundle` names them
    styles: dict[str, None] = field(default_factory=dict)
    tasks: list[dict[str, Any]] = field(default_factory=list)  # what counts towards progress

    @property
    def title(self) -> str:
        """As HTML with no tags."""
        return next((entry["name"] for entry in self.contents if entry["level"] == 1), "")


class Binding(NamedTuple):
    """Another page, in which this one stands with others."""

    host: Page
    bound: Set[str]  # the pages that it holds, by path in docs/

    def anchor(self, path: str, within: str = "") -> str:
        """The anchor there of a page, or of one of that page's own anchors."""
        prefix = re.sub(r"\W+", "-", self.host.course.urls[path]).strip("-") or "home"
        return f"{prefix}--{within}" if within else prefix


class HtmlWriter:
    """A block's template calls its public methods, as `out`."""

    def __init__(self, page: Page, verdicts: Verdicts, binding: Binding | None = None) -> None:
        self.page, self.verdicts, self.binding = page, verdicts, binding
        self.live, self.made = binding is None, Written()
        self.breaks: Set[str] = set()  # in the block that is being written
        self.cases: list[str] = []  # the function that checked each of its equations
        self.gathered: Sequence[Any] = ()  # from the other pages, for one such as the book

    def document(self, root: Node) -> Written:
        self.made.ids.update(node.attributes["id"] for node in root.find(Heading))
        for layout in (name for name in ("wide", "home") if getattr(self.page.document.meta, name)):
            self.styles(f"{layout}.css")
        notes = [node for node in root.children if isinstance(node, tree.Footnote)]
        body = self.prose(root.children[: len(root.children) - len(notes)])
        code = excerpt.only(set(self.cases), self.page.checks) if self.cases else ""
        cases = checks(code, self.cases)
        self.made.html = self._render("page.html", body=body, notes=notes, cases=cases)
        if not self.page.document.blocks("book"):  # which has only the others' letters
            self.made.letters = set(self.made.html)
        return self.made

    def prose(self, nodes: Iterable[Node]) -> Markup:
        """Paragraphs, or the words of one."""
        html, nodes = [], list(nodes)
        for i, node in enumerate(nodes):
            after = nodes[i + 1] if nodes[i + 1 :] else None
            if isinstance(node, Text) and not node.literal:
                html.append(escape(typography.typeset(node.text, starts=not i), quote=False))
            elif isinstance(node, Math) and not node.display and isinstance(after, Text):
                # A line must not break before an equation's comma.
                rest = after.text if after.literal else after.text.lstrip(".,;:?!)")
                html.append(self._math(node, stop=after.text.removesuffix(rest)))
                nodes[i + 1] = replace(after, text=rest)
            else:
                html.append(self._node(node))
        return Markup("".join(html))

    line = prose

    def _node(self, node: Node) -> str:
        match node:
            case Text():
                return escape(node.text, quote=False)
            case Math():
                return self._math(node)
            case Tag():
                return self._opening(node)
            case Element():
                return self._element(node)
            case tree.Html():
                return node.text
            case Heading():
                return self._heading(node)
            case tree.Listing():
                return listing(node)
            case tree.Directive():
                self.breaks = node.breaks
                return self._render(f"{node.attrs.name}.html", block=node.block)
            case tree.Break():
                return self.slide()
            case tree.Solution():
                return self._render("solution.html", node=node)
            case tree.Tabs():
                return self._render("tabs.html", node=node)
            case tree.Box():
                return self._render("box.html", node=node)
            case tree.Room():
                return '<div class="room"></div>'
            case tree.FootnoteMark():
                first = f"fnref:{node.label}" not in self.made.ids
                return self._render("footnote.html", node=node, first=first).strip()
        return str(self.prose(node.children))

    def _render(self, template: str, **fields: Any) -> str:
        return TEMPLATES.get_template(template).render(fields, out=self) + "\n"

    def attributes(self, named: dict[str, str]) -> Markup:
        """Them as a tag holds them, with each that names an anchor put under this page's prefix."""
        if "name" in named:  # as in <a name="old">
            self.made.ids.add(named["name"])
        own = {key: self.anchor(named[key]) for key in ("id", "for") if key in named}
        return Markup("".join(f' {key}="{escape(text)}"' for key, text in (named | own).items()))

    def _opening(self, node: Element) -> str:
        named = node.attributes
        if node.target:
            named = named | {"href" if "href" in named else "src": self.link(*node.target)}
            file = node.target.path.removeprefix("assets/figures/")
            if file in self.page.document.attachments:
                self.made.files[node.target.path] = self.page.document.attachments[file]
        if named.get("class") == "term":
            self.script("terms.js")
        if node.tag == "script" and not self.live:
            named = {"type": "text/plain"}
        return f"<{node.tag}{self.attributes(named)}>"

    def _element(self, node: Element) -> str:
        if node.tight:
            return str(self.prose(node.children))
        if node.tag == "img":
            node = replace(node, attributes=node.attributes | {"alt": plain(node.children)})
        if node.tag == "li":
            node = _with_checkbox(node)
        end = "\n" if node.tag in (*OWN_LINES, "br") else ""
        if node.tag in VOID:
            return self._opening(node) + end
        start = "\n" if node.tag in ("p", "ul", "ol") else ""
        return f"{start}{self._opening(node)}{self.prose(node.children)}</{node.tag}>{end}"

    def _heading(self, node: Heading) -> str:
        anchor, title = node.attributes["id"], self.page.document.heading
        name = escape(typography.typeset(words(node), starts=True), quote=False)
        self.made.contents.append({"level": node.level, "id": anchor, "name": name})
        is_title = bool(title and title.place == node.place)
        return self._render("heading.html", node=node, anchor=anchor, is_title=is_title)

    def _math(self, node: Math, stop: str = "") -> str:
        if not (characters := mathml.characters(node.mathml)):  # it only defines commands
            return stop
        self.made.symbols.update(characters)
        if not node.display:
            return f'<span class="inline-math">{node.mathml}{stop}</span>'
        if verdict := self.verdicts.get((node.place, node.latex)):
            self.cases.append(verdict.function)
            self.made.symbols.update(mathml.characters("".join([*verdict.given, *verdict.lines])))
        shown = symbols.explained(node.mathml, *self.page.symbols)
        self.made.symbols.update(mathml.characters("".join(symbol for symbol, _ in shown)))
        fields = {"verdict": verdict, "symbols": shown, "number": len(self.cases)}
        return self._render("display.html", node=node, **fields)

    def heading(self, text: str) -> Markup:
        """A section's heading that a block adds."""
        place, named = self.page.document.root.place, {"id": self._unused(text)}
        return Markup(self._heading(Heading(place, 2, named, children=(Text(place, text),))))

    def link(self, path: str, anchor: str = "") -> str:
        """The address of a page or a file of the site, from where this HTML will stand."""
        if self.binding and path in self.binding.bound:
            return f"#{quote(self.binding.anchor(path, anchor), safe=':')}"
        host = self.binding.host if self.binding else self.page
        address = "" if path == host.path and anchor else host.link(path)
        return address + (f"#{quote(anchor, safe=':')}" if anchor else "")

    def anchor(self, name: str) -> str:
        """The id for one of this page's anchors."""
        self.made.ids.add(name)
        return self.binding.anchor(self.page.path, name) if self.binding else name

    def new_anchor(self, words: str) -> str:
        """An id made of the words, with a number if the page has it already."""
        return self.anchor(self._unused(words))

    def _unused(self, words: str) -> str:
        name = slugify(words, "-")
        numbered = (f"{name}-{number}" for number in count(2))
        return next(each for each in chain([name], numbered) if each not in self.made.ids)

    def task(self, kind: str, name: str, optional: bool = False) -> str:
        """Count something that a reader solves, which is saved under `name`. Gives its id."""
        label = f"{kind} {1 + sum(task['label'].startswith(kind) for task in self.made.tasks)}"
        self.made.tasks.append({"name": name, "label": label, "anchor": self.new_anchor(label)})
        if optional:
            self.made.tasks[-1]["optional"] = True
        return str(self.made.tasks[-1]["anchor"])

    def slide(self) -> Markup:
        """The mark at which a slide starts. It names the heading of the section so far."""
        section = self.made.contents[-1]["id"] if self.made.contents else ""
        return (
            Markup("<!--slide {}-->").format(section)
            if self.live and self.page.notebook
            else Markup()
        )

    def piece(self, name: str) -> Markup:
        """Before each part of a block that `pieces` lists."""
        return self.slide() if name in self.breaks else Markup()

    def spans(self, block: Snippet) -> Markup:
        """A snippet's code, highlighted, and in parts if it takes several slides."""
        lines = str(TEMPLATES.filters["python"](block.code)).splitlines(keepends=True)
        (_, first), *rest = block.spans.items()
        if not any(self.piece(name) for name, _ in rest):
            return Markup("".join(lines))
        parts = [("", first), *((self.piece(name), span) for name, span in rest)]
        return Markup("".join(f"{mark}<span>{''.join(lines[span])}</span>" for mark, span in parts))

    def script(self, module: str) -> str:
        """Have the page load a module of src/web."""
        self.made.scripts[module] = None
        return ""

    def styles(self, sheet: str) -> str:
        self.made.styles[f"styles/{sheet}"] = None
        return ""

    def data_files(self) -> str | None:
        """The addresses of the files beside a lab that it reads, with a space between each two."""
        name, course = self.page.document.root.place.file, self.page.course
        read = course.results[name].inputs if self.page.cells else []
        folder, here = posixpath.dirname(name), posixpath.dirname(self.page.path)
        beside = (posixpath.split(file) for file in sorted(read) if not file.endswith(".py"))
        return " ".join(self.link(f"{here}/{file}") for at, file in beside if at == folder) or None

    def has_stops(self, node: Node) -> bool:
        """Whether a keyboard stops anywhere in the node."""
        links = [each for each in node.find(Element) if each.tag == "a" or isinstance(each, Tag)]
        return bool(links) or any(math.display for math in node.find(Math))

    def files(self, outputs: list[Output]) -> list[tuple[str, str]]:
        """The address and the extension of each figure, in its light colours."""
        return [
            (content, guess_extension(content.partition(";")[0].removeprefix("data:")) or "")
            if kind == "image"
            else (self.link(figures.versions(content)[0][1]), ".svg")
            for kind, content in outputs
        ]

    def pictures(self, outputs: list[Output], description: str | Sequence[Node]) -> Markup:
        """The `<img>` tags of each figure. The other theme's is lazy, so it is never fetched."""
        words = description if isinstance(description, str) else plain(description)
        tags = Markup()
        for kind, content in outputs:
            if kind == "image":
                tags += Markup('<img src="{}" alt="{}">').format(content, words)
                continue
            for theme, path, svg, size in figures.versions(content):
                self.made.files[path] = svg
                tags += Markup(
                    '<img class="only-{}" src="{}" width="{}" height="{}" loading="lazy" alt="{}">'
                ).format(theme, self.link(path), *size, words)
        return tags


def _with_checkbox(item: Element) -> Element:
    """A list's item, with a box in place of any `[x]` that starts it."""
    first = item.children[0] if item.children else item
    start = first.children[0] if first.children else None
    if not (isinstance(start, Text) and (found := TASK.match(start.text))):
        return item
    named = {"type": "checkbox", "disabled": ""} | ({} if found[1] == " " else {"checked": ""})
    inside = (Element(item.place, "input", named), replace(start, text=start.text[3:]))
    first = replace(first, children=(*inside, *first.children[1:]))
    return replace(
        item, attributes={"class": "task-list-item"}, children=(first, *item.children[1:])
    )
