"""One page on its way through a build."""

from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from typing import Any

from lessonkit.course import Page
from lessonkit.document import Directive, Element, Math, Node, Place, Problem, Target
from lessonkit.equations import claims
from lessonkit.equations.arithmetic import check_arithmetic
from lessonkit.equations.claims import Claim
from lessonkit.overview import lessons, previews, search
from lessonkit.resolve import resolve
from lessonkit.write.html import Verdicts, Written


@dataclass
class Built:
    key: str  # of everything that went into it
    page: Page
    tree: Node
    problems: list[Problem]
    claims: list[tuple[Math, Claim]] = field(default_factory=list)
    links: list[tuple[Place, Target]] = field(default_factory=list)
    verdicts: Verdicts = field(default_factory=dict)
    untrue: list[Problem] = field(default_factory=list)  # what this build's check of them found
    written: Written | None = None
    excerpts: dict[tuple[str, str], Any] = field(default_factory=dict)  # by block and its page

    @property
    def title(self) -> str:
        if self.written:
            return unescape(self.written.title)
        return lessons.title(self.page, self.page.course.results)

    @cached_property
    def description(self) -> str:
        return previews.description(self.page, self.tree)

    @cached_property
    def searchable(self) -> search.Searchable:
        return search.of_page(self.page, self.tree)


def resolved(page: Page, key: str) -> Built:
    tree, problems = resolve(page)
    built = Built(key, page, tree, problems + lessons.problems(page))
    built.links = [(node.place, node.target) for node in tree.find(Element) if node.target]
    for node in (node for node in tree.find(Directive) if node.attrs.options.get("about")):
        built.links.append((node.place, Target(page.path, str(node.attrs.options["about"]))))
    for equation, claim in claims.claims(tree):
        if equation.display and page.checks:
            built.claims.append((equation, claim))
        elif fault := check_arithmetic(equation.mathml):
            built.problems.append(Problem(claims.row(equation, fault.row), fault.message))
    return built
