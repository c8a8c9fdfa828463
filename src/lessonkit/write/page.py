"""A page for MkDocs to render: Markdown, with a token wherever finished HTML is to go."""

import html
import posixpath
import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from itertools import chain, count
from mimetypes import guess_extension
from textwrap import indent
from typing import Any
from urllib.parse import quote

from markdown.extensions.toc import slugify
from markupsafe import Markup

from lessonkit import syntax
from lessonkit.course import GLOSSARY, Page
from lessonkit.document import Node, Place, plain
from lessonkit.equations.checking import Verdict
from lessonkit.run.result import Output
from lessonkit.write import figures
from lessonkit.write.markdown import Writer
from lessonkit.write.templates import TEMPLATES

# A token is made of letters that Markdown leaves alone, and that a heading's anchor drops. One
# for a block takes the place of the paragraph that Markdown puts it in.
INLINE, BLOCK, FIRST = "\ua66e", "\ua66d", 0x20000
TOKEN = re.compile(rf"{INLINE}(.)[a-zA-Z0-9]*{INLINE}|(?:<p>)?{BLOCK}(.){BLOCK}(?:</p>)?")
CHECKS: Any = TEMPLATES.get_template("checks.html").module
TOOLS: Any = TEMPLATES.get_template("tools.html").module
HOLE = "\0"
# What CommonMark has read as text, and Python-Markdown might not. `{ .name }` is meant for it.
LIKE_MARKUP = re.compile(r"[*`\\]|(?<![^\W_])_|_(?![^\W_])|(?<=\])\(|\{(?![ :.#]|[\w-]+=)")
Verdicts = dict[tuple[Place, str], Verdict]  # by each equation's place and LaTeX


@dataclass
class Written:
    markdown: str = ""
    fragments: list[str] = field(default_factory=list)  # the HTML that the tokens stand for
    files: dict[str, bytes] = field(default_factory=dict)  # by path in the site
    ids: set[str] = field(default_factory=set)  # the anchors in the fragments
    glyphs: set[str] = field(default_factory=set)  # the characters in its equations
    tasks: list[dict[str, str]] = field(default_factory=list)  # what counts towards progress

    def fill(self, rendered: str) -> str:
        """What MkDocs made of the Markdown, with the fragments in their places."""
        return TOKEN.sub(lambda at: self.fragments[ord(at[1] or at[2]) - FIRST], rendered)


class PageWriter(Writer):
    """Its methods without `on_` are what a block's template can call, as `out`."""

    def __init__(self, page: Page, checked: Verdicts) -> None:
        self.page, self.made = page, Written()
        self.checked = checked
        self.scripts: set[str] = set()
        self.cases: list[str] = []  # the function that checked each of its equations
        self.terms, self.linked, self.in_heading = True, set[str](), False
        longest_first = sorted(page.course.glossary, key=len, reverse=True)
        terms = "|".join(r"\s+".join(map(re.escape, term.split())) for term in longest_first)
        self.term = re.compile(rf"(?<![\w./^#-])({terms or '(?!)'})s?(?![\w-])", re.IGNORECASE)

    def document(self, root: Node) -> Written:
        self.terms = self.page.path != GLOSSARY
        body = self.write(root.children)
        if self.cases:
            code = self.page.checks
            if not self.page.course.solutions:  # some cases serve only a solution's equations
                code = syntax.only(set(self.cases), code)
            body += "\n\n" + self.token(str(CHECKS.listing(code, self.cases)).strip(), BLOCK)
            self.anchor("the-checks")
        tags = [f'<script type="module" src="{self.page.link(s)}"></script>' for s in self.scripts]
        if "assets/js/python/editor.js" in self.scripts:
            style = self.page.link("assets/python/code-editor.css")
            tags.append(f'<link rel="stylesheet" href="{style}">')
        self.made.markdown = f"{body}\n\n{self.token(''.join(sorted(tags)), BLOCK)}\n"
        for name, content in self.page.document.attachments.items():
            self.made.files[f"assets/figures/{name}"] = content
        return self.made

    def token(self, fragment: str, kind: str = INLINE, words: str = "") -> str:
        self.made.fragments.append(fragment)
        return f"{kind}{chr(FIRST + len(self.made.fragments) - 1)}{words}{kind}"

    def write(self, nodes: Sequence[Node], terms: bool = True) -> str:
        nodes = list(nodes)
        for i, node in enumerate(nodes[:-1]):  # a line must not break before an equation's comma
            if (
                node.kind == "equation"
                and not node.attrs["display"]
                and nodes[i + 1].kind == "text"
            ):
                rest = nodes[i + 1].text.lstrip(".,;:?!)")
                nodes[i] = nodes[i].but(stop=nodes[i + 1].text.removesuffix(rest))
                nodes[i + 1] = nodes[i + 1].but(rest)
        for i in reversed(range(1, len(nodes))):  # Python-Markdown would make one list of two
            if nodes[i - 1].kind == nodes[i].kind and nodes[i].kind.endswith("_list"):
                nodes.insert(i, Node("html_block", nodes[i].place))
        outer, self.terms = self.terms, self.terms and terms
        text = super().write(nodes)
        self.terms = outer
        return text

    def without_terms(self, write: Callable[[Node], str], node: Node) -> str:
        outer, self.terms = self.terms, False
        text = write(node)
        self.terms = outer
        return text

    def on_text(self, node: Node) -> str:
        """Text, in which each word of the glossary is linked once in each section."""

        def link(found: re.Match[str]) -> str:
            if (term := " ".join(found[1].lower().split())) in self.linked:
                return found[0]
            self.linked.add(term)
            self.script("terms.js")
            anchor, meaning = self.page.course.glossary[term]
            start = Markup('<a class="term" href="{}#{}" title="{}">')
            start = start.format(self.page.link(GLOSSARY), anchor, meaning)
            return self.token(f"{start!s}{found[0]}</a>")

        text = LIKE_MARKUP.sub(lambda sign: f"&#{ord(sign[0])};", super().on_text(node))
        return self.term.sub(link, text) if self.terms else text

    def on_strong(self, node: Node) -> str:
        if self.terms:  # this is where a lesson defines the term itself
            self.linked |= {term.lower() for term in self.term.findall(plain(node.children))}
        return self.on_em(node)

    def on_em(self, node: Node) -> str:
        if any(inner.kind in ("em", "strong") for inner in list(node.walk())[1:]):  # it nests badly
            inside = self.write(node.children, terms=False)
            return self.token(f"<{node.kind}>") + inside + self.token(f"</{node.kind}>")
        return self.without_terms(super().on_em, node)

    def on_s(self, node: Node) -> str:
        return self.token("<del>") + self.write(node.children) + self.token("</del>")

    def on_link(self, node: Node) -> str:
        return self.without_terms(super().on_link, node)

    def on_image(self, node: Node) -> str:
        words = Node("text_special", node.place, plain(node.children))
        return super().on_image(replace(node, children=(words,)))

    def address(self, node: Node) -> str:
        if not (target := node.attrs.get("target")):
            return super().address(node)
        path = posixpath.relpath(target[0], posixpath.dirname(self.page.path) or ".")
        own = target[0] == self.page.path and target[1]
        return ("" if own else quote(path)) + (f"#{quote(target[1])}" if target[1] else "")

    def cell(self, node: Node) -> str:
        parts = (
            n.but(n.text.replace("|", "&#124;")) if n.kind == "text" else n for n in node.children
        )
        return self.write(list(parts), terms=False)

    def on_heading(self, node: Node) -> str:
        if node.attrs["level"] == 2:
            self.linked.clear()
        self.in_heading = True
        text = self.without_terms(super().on_heading, node)
        self.in_heading = False
        in_jupyter = plain([node]).replace(" ", "-")  # the anchor that a notebook's links use
        if self.page.is_lab and in_jupyter not in {*self.made.ids, in_jupyter.lower()}:
            text += self.token(f'<span id="{html.escape(self.anchor(in_jupyter))}"></span>')
        title, notebook = self.page.document.heading, self.page.notebook
        if notebook and title and title.place == node.place and self.page.path != "index.md":
            text += "\n\n" + self.token(str(TOOLS.page(self, notebook)).strip(), BLOCK)
        return text

    def on_equation(self, node: Node) -> str:
        characters = html.unescape(re.sub("<.*?>", "", node.attrs["mathml"]))
        self.made.glyphs.update(characters)
        words = re.sub("[^a-zA-Z0-9]", "", characters) if self.in_heading else ""
        if not node.attrs["display"]:
            stop = node.attrs.get("stop", "")
            return self.token(
                f'<span class="inline-math">{node.attrs["mathml"]}{stop}</span>', words=words
            )
        # It scrolls when it is too wide, so a keyboard must be able to reach it.
        tag, kind = ("div", BLOCK) if node.attrs.get("alone") else ("span", INLINE)
        box = f'<{tag} class="equation" tabindex="0">{node.attrs["mathml"]}</{tag}>'
        if (node.place, node.text) in self.checked:
            self.script("terms.js")
            verdict = self.checked[node.place, node.text]
            self.cases.append(verdict.function)
            box += str(CHECKS.mark(len(self.cases), verdict))
        return self.token(box, kind)

    def on_tag(self, node: Node) -> str:
        self.made.ids.update(re.findall(r"""\s(?:id|name)\s*=\s*["']?([^"'\s>]+)""", node.text))
        return self.token(node.text)

    def on_html_block(self, node: Node) -> str:
        parts = (
            n.text if n.kind == "text" else self.made.fill(self.write([n])) for n in node.children
        )
        return self.token("".join(parts), BLOCK)

    def on_indented(self, node: Node) -> str:
        gap = "\n\n" if node.attrs["gap"] else "\n"
        title = self.write(node.attrs["title"], terms=False)
        return title + gap + indent(self.write(node.children), "    ")

    def on_block(self, node: Node) -> str:
        if node.is_solution:
            return self.render("solution.html", node=node)
        if "block" in node.attrs:
            return self.render(f"{node.attrs['name']}.html", block=node.attrs["block"])
        return self.for_extension(node)

    def render(self, template: str, **fields: Any) -> str:
        parts = TEMPLATES.get_template(template).render(fields, out=self).split(HOLE)
        parts[::2] = [self.token(fragment.strip(), BLOCK) for fragment in parts[::2]]
        return "".join(parts)

    def for_extension(self, node: Node) -> str:
        """A block that a Markdown extension will render."""
        slashes, title = node.attrs["slashes"], self.write(node.attrs["title"], terms=False)
        first = f"{slashes} {node.attrs['name']}" + (f" | {title}" if title else "")
        header = indent(node.attrs["header"], "    ")
        return f"{first}\n{header}\n\n{self.write(node.children)}\n\n{slashes}"

    def fold(self, node: Node) -> Markup:
        """A hole for a `details` block."""
        return Markup(f"{HOLE}\n\n{self.for_extension(node)}\n\n{HOLE}")

    def prose(self, nodes: Sequence[Node], terms: bool = False) -> Markup:
        """A hole in the template, for paragraphs that MkDocs will render."""
        return Markup(f"{HOLE}\n\n{self.write(nodes, terms)}\n\n{HOLE}")

    def line(self, nodes: Sequence[Node]) -> Markup:
        """A hole for words that are no paragraph."""
        return Markup(f"{HOLE} {' '.join(self.write(nodes, terms=False).split())} {HOLE}")

    def heading(self, text: str) -> Markup:
        return Markup(f"{HOLE}\n\n## {html.escape(text, quote=False)}\n\n{HOLE}" if text else "")

    def anchor(self, name: str) -> str:
        self.made.ids.add(name)
        return name

    def new_anchor(self, words: str) -> str:
        """An anchor made of the words, with a number if the page has it already."""
        name = slugify(words, "-")
        numbered = (f"{name}-{number}" for number in count(2))
        return self.anchor(next(n for n in chain([name], numbered) if n not in self.made.ids))

    def task(self, kind: str, name: str) -> str:
        """Count something that a reader solves, which is saved under `name`. Gives its anchor."""
        label = f"{kind} {1 + sum(task['label'].startswith(kind) for task in self.made.tasks)}"
        self.made.tasks.append({"name": name, "label": label, "anchor": self.new_anchor(label)})
        return self.made.tasks[-1]["anchor"]

    def files(self, outputs: list[Output]) -> list[tuple[str, str]]:
        """The address and the extension of each figure, in its light colours."""
        return [
            (content, guess_extension(content.partition(";")[0].removeprefix("data:")) or "")
            if kind == "image"
            else (self.page.link(figures.versions(content)[0][1]), ".svg")
            for kind, content in outputs
        ]

    def script(self, module: str) -> str:
        self.scripts.add(f"assets/js/{module}")
        return ""

    def has_stops(self, node: Node) -> bool:
        """Whether a keyboard stops anywhere in the node."""
        return any(n.kind in ("link", "tag") or n.attrs.get("display") for n in node.walk())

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
                ).format(theme, self.page.link(path), *size, words)
        return tags
