"""A page's tree with its values, equations, links and blocks worked out, and all its mistakes."""

import html
import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from lessonkit import links, values
from lessonkit.blocks import BLOCKS, Block
from lessonkit.course import Page
from lessonkit.document import Mistake, Node, Place, Problem, suggest
from lessonkit.equations import mathml
from lessonkit.equations.arithmetic import check_arithmetic
from lessonkit.equations.claims import Claim, claims


class Reported(Exception):
    """This part cannot be worked out, for a reason that is reported elsewhere."""


def snippets(page: Page) -> Iterator[tuple[str, str]]:
    """The stem and the path from the root of each file that the page's blocks run."""
    for node in page.document.blocks():
        block = BLOCKS.get(node.attrs["name"])
        if block and (file := block.runs(node.text)):
            stem = PurePosixPath(node.text).stem
            try:
                page.course.read(name := page.course.locate(file))
                yield stem, name
            except Mistake:  # its block will say so
                yield stem, ""


class Resolver:
    def __init__(self, page: Page) -> None:
        self.page, self.results = page, page.course.results
        self.problems = list(page.document.problems)
        self.anchors: list[tuple[Place, str, str]] = []  # to check once every page is rendered
        self.claims: list[Claim] = []  # to check with the page's equations.py
        self.owners: dict[str, set[str]] = {}
        for stem, name in snippets(page):
            self.owners.setdefault(stem, set()).add(name)
        if page.cells:
            self.owners["lab"] = {page.document.root.place.file}
        self.variables: dict[str, Any] = {
            stem: self.results[name].variables if name else {}
            for stem, (name, *_) in self.owners.items()
        }

    def resolve(self) -> Node:
        root = self.visit(self.page.document.root)
        for claim in claims(root):
            if claim.node.attrs["display"] and self.page.checks:
                self.claims.append(claim)
            elif fault := check_arithmetic(claim.node.attrs["mathml"]):
                self.problems.append(Problem(claim.row(fault.row), fault.message))
        return root

    def visit(self, node: Node) -> Node:
        """The node, worked out. One with a mistake comes back marked `broken`."""
        with suppress(Reported):
            try:
                block = BLOCKS.get(node.attrs.get("name", ""), Block)
                node = replace(node, children=block.contents(node, self))
                if "title" in node.attrs:
                    node = node.but(title=tuple(map(self.visit, node.attrs["title"])))
                work = getattr(self, f"on_{node.kind}", None)
                return work(node) if work else node
            except Mistake as mistake:
                self.problems.append(Problem(mistake.place or node.place, str(mistake)))
        return node.but(broken=True)

    def on_mistake(self, node: Node) -> Node:
        raise Mistake(node.text)

    def on_heading(self, node: Node) -> Node:
        lesson, title = self.page.course.lessons.get(self.page.path), self.page.document.heading
        if not (lesson and title and title.place == node.place and node.children):
            return node
        first, *rest = node.children
        if typed := re.match(r"(\d+)\. +", first.text if first.kind == "text" else ""):
            if int(typed[1]) != lesson.number:
                advice = "Take the number out of its heading, and the build will add it."
                raise Mistake(
                    f"By the nav this is lesson {lesson.number}, not {typed[1]}. {advice}"
                )
            return node
        return replace(
            node, children=(Node("text", node.place, f"{lesson.number}. "), first, *rest)
        )

    def value(self, found: re.Match[str], place: Place, math: bool) -> str:
        owners = sorted(self.owners.get(found[1], ()))
        if len(owners) > 1 and all(owners):
            raise Mistake(f"'{found[1]}' could be {' or '.join(owners)}. Rename one.", place)
        if any(not name or self.results[name].faults for name in owners):
            raise Reported
        try:
            return (values.write_in_latex if math else values.write)(found, self.variables)
        except Mistake as mistake:
            raise Mistake(str(mistake), place) from None

    def on_value(self, node: Node) -> Node:
        found = values.VALUE.fullmatch(node.text)
        if self.page.is_lab and not re.search(r"\blab\.", node.text):
            found = found if found and found[1] in self.variables else None  # Jupyter shows braces
        elif not found:
            values.refuse_slips(node.text, self.variables)
        if not found:
            return replace(node, kind="text")
        return Node("text_special", node.place, self.value(found, node.place, math=False))

    def on_equation(self, node: Node) -> Node:
        def fill(found: re.Match[str]) -> str:
            place = node.place.down(node.text.count("\n", 0, found.start()))
            return self.value(found, place, math=True)

        def label(found: re.Match[str]) -> str:
            rounded = values.is_rounded(found, self.variables)
            return mathml.as_rounded(fill(found)) if rounded else fill(found)

        latex = values.VALUE.sub(fill, node.text)
        values.refuse_slips(latex, self.variables, values.BRACES_IN_MATH)
        markup = mathml.typeset(latex, node.attrs["display"])
        if latex != node.text:
            markup = mathml.typeset(values.VALUE.sub(label, node.text), node.attrs["display"])
        tree = mathml.tree(markup)
        if latex != node.text and mathml.numbers_touch(tree):
            raise Mistake(r"A value here would run into the number beside it. Put \times between.")
        return node.but(latex, mathml=markup, spoken=mathml.spoken(tree))

    def follow(self, address: str, place: Place, in_html: bool = False) -> tuple[str, str] | None:
        if (found := links.target(address, self.page, in_html)) and found[1]:
            self.anchors.append((place, *found))
        return found

    def on_link(self, node: Node) -> Node:
        found = self.follow(node.attrs["href" if node.kind == "link" else "src"], node.place)
        return links.numbered(node.but(target=found), found[0], self.page) if found else node

    on_image = on_link

    def on_tag(self, node: Node) -> Node:
        def point(found: re.Match[str]) -> str:
            address = html.unescape(found[2] or found[3] or found[4] or "")
            if not (target := self.follow(address, node.place, in_html=True)):
                return found[0]
            targets[self.page.link(target[0])] = target[0]
            anchor = f"#{target[1]}" if target[1] else ""
            return f'{found[1]}="{html.escape(self.page.link(target[0]) + anchor)}"'

        targets: dict[str, str] = {}
        if re.match(r"<(!--|pre|code|style)", node.text):
            return node.but("") if node.text.startswith("<!--") else node
        text = re.sub(r"""\smarkdown(=\S+?)?(?=[\s>])""", "", links.ADDRESS.sub(point, node.text))
        return node.but(text, targets=targets)

    def on_block(self, node: Node) -> Node:
        name, known = node.attrs["name"], self.page.course.extensions | BLOCKS
        if name not in known:
            is_fold = name.lower() in ("solution", "answer")
            advice = "Write '/// details | Solution'." if is_fold else suggest(name, known)
            raise Mistake(f"There is no block '{name}'. {advice}")
        block = known[name]
        if block.ARGUMENT and not node.text and "lines" not in node.attrs:
            raise Mistake(f"This block needs an argument: '/// {name} | ...'.")
        allowed = {**block.OPTIONS, "attrs": (None, dict)}
        options = {option: default for option, (default, _) in allowed.items()}
        for down, (option, value) in enumerate(node.attrs["options"].items(), start=1):
            if option not in allowed:
                advice = suggest(str(option), block.OPTIONS)
                raise Mistake(f"A {name} has no option '{option}'. {advice}", node.place.down(down))
            try:
                options[option] = allowed[option][1](value)
            except (ValueError, TypeError) as error:
                message = f"The option '{option}' cannot be '{value}': {error}"
                raise Mistake(message, node.place.down(down)) from None
        for text in (inner for child in node.children for inner in child.children):
            if late := re.search(rf"(?m)^({'|'.join(allowed)}): \S+$", text.text):
                place = text.place.down(text.text.count("\n", 0, late.start()))
                raise Mistake(
                    f"Indent the option '{late[0]}', under the block's first line.", place
                )
        return node.but(block=block(node, options, self)) if name in BLOCKS else node
