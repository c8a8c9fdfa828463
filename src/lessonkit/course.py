"""What a page can draw on while it is built."""

import posixpath
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Any, NamedTuple
from urllib.parse import quote, urlsplit

from lessonkit.document import Cell, Document, Mistake, Place, Target, suggest
from lessonkit.run.result import Result

GLOSSARY = "reference/glossary.md"
NOTATION = "reference/notation.md"
NOTEBOOKS = "notebooks"  # the branch that the workflow puts them on
PDF = "book/decision-boundaries.pdf"


class Lesson(NamedTuple):
    number: int  # 0 if the navigation leaves it out, which makes it optional reading
    part: str  # the heading above it in the navigation
    title: str
    question: str
    minutes: int
    picture: str = ""  # the snippet whose figure is on its card, by its path from the root

    def __str__(self) -> str:
        return f"{self.number}. {self.title}" if self.number else self.title


class Term(NamedTuple):
    """An entry of the glossary."""

    names: list[str]  # its heading first
    anchor: str
    meaning: str
    taught: list[Target]
    related: list[str]  # words that the search takes for it, though they mean something else


@dataclass(frozen=True)
class Site:
    """What is known of a course before any of its pages is read."""

    root: Path  # the folder of mkdocs.yml
    docs: Path
    name: str
    url: str  # where it will be published, if that is known
    repository: str  # its address, if that is known
    urls: dict[str, str]  # of every file in docs/, by its path there
    nav: dict[str, str]  # the heading above each page that it lists, in order
    solutions: bool  # whether they are published
    pdf: bool  # whether the book is printed with this build
    search: bool  # whether it has one
    has_runtime: bool  # whether readers can run Python in the page
    has_theme: bool  # whether its pages load the course's scripts and styles

    def locate(self, argument: str) -> str:
        """The path from the root of a file that a block names, inside `snippets/`."""
        folder, name = self.root / "snippets", posixpath.normpath(f"snippets/{argument}")
        if argument.startswith("/") or not name.startswith("snippets/"):
            raise Mistake(f"The path '{argument}' leaves snippets/.")
        if not (self.root / name).is_file() or not name.endswith(".py"):
            known = [p.relative_to(folder).as_posix() for p in folder.rglob("*.py")]
            known = [path for path in known if path.endswith(f"/{argument}")] or known
            raise Mistake(f"There is no Python file {name}. {suggest(argument, known)}")
        return name

    def read(self, name: str) -> str:
        """The text of a file, named by its path from the root."""
        try:
            return (self.root / name).read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise Mistake(f"{name} is not saved as UTF-8. Save it again as UTF-8.") from None


@dataclass(frozen=True)
class Course(Site):
    """All that the pages share. A page is written again when its `repr` changes."""

    lessons: dict[str, Lesson]  # by path in docs/
    terms: list[Term]
    symbols: list[tuple[str, str, str]]  # each one's LaTeX, its meaning, and its lesson
    results: dict[str, Result] = field(repr=False)  # by path from the root

    def result(self, name: str) -> Result:
        """The result of a snippet that ran well."""
        for _, line, cause in self.results[name].faults:
            raise Mistake(f"{Place(name, line=line)}: {cause}")
        return self.results[name]


@dataclass(frozen=True)
class Source:
    """A page that has been read, and knows nothing yet of the others."""

    course: Site
    path: str  # in docs/
    document: Document
    parts: dict[Place, Any] = field(default_factory=dict, repr=False)  # which `lab.parts` keeps

    @property
    def is_lab(self) -> bool:
        return self.path.endswith((".py", ".ipynb"))

    @property
    def cells(self) -> list[Cell]:
        return [node for node in self.document.directives if isinstance(node, Cell)]

    @property
    def stem(self) -> str:
        return PurePosixPath(self.path).stem


@dataclass(frozen=True)
class Page(Source):
    course: Course

    @cached_property
    def symbols(self) -> list[dict[str, str]]:
        """Meanings by their LaTeX: first those that it brings in, and then the course's."""
        listed = self.course.symbols
        own = {latex: meaning for latex, meaning, path in listed if path == self.path}
        return [own | self.document.meta.symbols, {latex: meaning for latex, meaning, _ in listed}]

    @property
    def checks_file(self) -> str:
        return f"snippets/{self.stem}/equations.py"

    @cached_property
    def checks(self) -> str:
        """The code that makes the cases for its equations, if it has any."""
        path = self.course.root / self.checks_file
        return path.read_text("utf-8-sig", "replace") if path.is_file() else ""

    @cached_property
    def notebook(self) -> str | None:
        """Where the page's notebook goes in the site, if it has one."""
        path = PurePosixPath(self.path)
        has_code = self.document.blocks("snippet") or self.document.blocks("exercise")
        if path.parts[0] in ("lessons", "labs") or has_code:
            return f"{path.with_suffix('')}/{path.stem}.ipynb"
        return None

    @property
    def colab(self) -> str | None:
        """The address that opens its notebook in Colab, which reads only from GitHub."""
        repository = urlsplit(self.course.repository)
        if not (self.notebook and repository.hostname == "github.com"):
            return None
        name = repository.path.strip("/").removesuffix(".git")
        file = f"{name}/blob/{NOTEBOOKS}/{quote(self.notebook)}"
        return f"https://colab.research.google.com/github/{file}"

    def link(self, path: str) -> str:
        """The address, from this page, of a page or a file of the site."""
        target = self.course.urls.get(path, quote(path))
        here = posixpath.dirname(f"/{self.course.urls[self.path]}")
        return posixpath.relpath(f"/{target}", here) + ("/" if target[-1:] in "/" else "")
