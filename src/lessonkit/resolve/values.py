"""Filling in each `{{ stem.name }}`, and then setting each equation."""

import re
from dataclasses import replace
from pathlib import PurePosixPath

from lessonkit.course import Page, Source
from lessonkit.document import (
    Broken,
    Math,
    Mistake,
    Node,
    Place,
    Problem,
    Text,
    Value,
    Version,
    attempt,
)
from lessonkit.equations import mathml
from lessonkit.resolve import directives, formatting
from lessonkit.resolve.formatting import VALUE, Variables
from lessonkit.run.result import Results


class Failed(Exception):
    """The value's snippet did not run, which its own block reports."""


def fill(tree: Node, page: Page, problems: list[Problem]) -> Node:
    return fill_from(page.course.results, tree, page, problems)


def fill_from(results: Results, tree: Node, page: Source, problems: list[Problem]) -> Node:
    filler = Filler(page, results)

    def visit(node: Node, variables: Variables) -> Node:
        if isinstance(node, Version):
            variables = {**variables, node.stem: {**variables[node.stem], **node.values}}
        if not isinstance(node, Value | Math):
            return node.map(lambda part: visit(part, variables))
        try:
            return attempt(lambda _: filler.filled(node, variables), node, problems)
        except Failed:
            return Broken(node.place)

    return visit(tree, filler.variables)


class Filler:
    def __init__(self, page: Source, results: Results) -> None:
        self.page, self.results = page, results
        self.owners: dict[str, set[str]] = {}  # the files that have each stem
        for node, name in directives.scripts(page):
            self.owners.setdefault(PurePosixPath(node.text).stem, set()).add(name)
        if page.cells:
            self.owners["lab"] = {page.document.root.place.file}
        self.variables: Variables = {
            stem: self.results[name].variables if name else {}
            for stem, (name, *_) in self.owners.items()
        }
        self.commands = ""  # what the equations so far have defined

    def filled(self, node: Value | Math, variables: Variables) -> Node:
        if isinstance(node, Math):
            return self.equation(node, variables)
        found = VALUE.fullmatch(node.text)
        if self.page.is_lab and not re.search(r"\blab\.", node.text):
            found = found if found and found[1] in variables else None  # Jupyter shows braces
        elif not found:
            formatting.refuse_slips(node.text, variables)
        if not found:
            return Text(node.place, node.text)
        return Text(node.place, self.value(found, variables, node.place, False), literal=True)

    def value(self, found: re.Match[str], variables: Variables, place: Place, math: bool) -> str:
        owners = sorted(self.owners.get(found[1], ()))
        if len(owners) > 1 and all(owners):
            raise Mistake(f"'{found[1]}' could be {' or '.join(owners)}. Rename one.", place)
        if any(not name or self.results[name].faults for name in owners):
            raise Failed
        try:
            return (formatting.write_in_latex if math else formatting.write)(found, variables)
        except Mistake as mistake:
            raise Mistake(str(mistake), place) from None

    def equation(self, node: Math, variables: Variables) -> Math:
        def plainly(found: re.Match[str]) -> str:
            place = node.place.down(node.latex.count("\n", 0, found.start()))
            return self.value(found, variables, place, math=True)

        def labelled(found: re.Match[str]) -> str:
            rounded = formatting.is_rounded(found, variables)
            return mathml.as_rounded(plainly(found)) if rounded else plainly(found)

        latex = VALUE.sub(plainly, node.latex)
        formatting.refuse_slips(latex, variables, formatting.BRACES_IN_MATH)
        markup = mathml.typeset(latex, node.display, self.commands)
        if latex != node.latex:
            markup = mathml.typeset(VALUE.sub(labelled, node.latex), node.display, self.commands)
        self.commands += "".join(mathml.definitions(latex))
        tree = mathml.tree(markup)
        if latex != node.latex and mathml.numbers_touch(tree):
            raise Mistake(r"A value here would run into the number beside it. Put \times between.")
        return replace(node, latex=latex, mathml=markup, spoken=mathml.spoken(tree))
