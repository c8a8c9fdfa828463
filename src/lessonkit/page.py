"""One page while it is built: what it may draw on, and what it adds to the site."""

import posixpath
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath
from urllib.parse import quote

from lessonkit.errors import PageError, suggest
from lessonkit.running.result import Output, Result
from lessonkit.values import Variables


@dataclass
class Course:
    """What all pages share in one build."""

    root: Path  # the folder of mkdocs.yml
    url: str = ""  # where the site will be published, if that is known
    results: dict[str, Result] = field(default_factory=dict)  # by path from the root
    files: dict[str, bytes] = field(default_factory=dict)  # generated, by path in the site
    urls: dict[str, str] = field(default_factory=dict)  # by path in docs/
    glossary: dict[str, tuple[str, str]] = field(default_factory=dict)  # anchor and meaning
    has_runtime: bool = False  # whether readers can run Python in the page
    glyphs: set[str] = field(default_factory=set)  # used in equations

    def locate(self, argument: str, near: str = "") -> str:
        """The path from the root of a file that a block names, inside `snippets/`."""
        folder = self.root / "snippets"
        path = (folder / argument).resolve()
        if not path.is_relative_to(folder):
            raise PageError(f"The path '{argument}' leaves snippets/.", near)
        if not path.is_file() or path.suffix != ".py":
            known = (p.relative_to(folder).as_posix() for p in folder.rglob("*.py"))
            raise PageError(
                f"There is no Python file snippets/{argument}. {suggest(argument, known)}", near
            )
        return path.relative_to(self.root).as_posix()

    def read(self, name: str) -> str:
        """The text of a file, named by its path from the root."""
        try:
            return (self.root / name).read_text("utf-8-sig")
        except UnicodeDecodeError:
            raise PageError(f"{name} is not saved as UTF-8. Save it again as UTF-8.") from None

    def result(self, name: str, near: str = "") -> Result:
        """The result of a run that went well."""
        result = self.results[name]
        if result.error:
            line = f", line {result.line}" if result.line else ""
            raise PageError(f"{name}{line}: {result.error}", near)
        return result


@dataclass
class Page:
    """A lesson, a lab or any other page."""

    course: Course
    path: str  # in docs/
    url: str  # from the site's root
    cells: list[tuple[str, list[Output]]] = field(default_factory=list)  # a lab's, with outputs
    variables: Variables = field(default_factory=dict)
    modules: set[str] = field(default_factory=set)  # JavaScript that it needs, in assets/js/

    @property
    def notebook(self) -> str:
        """Where the page's notebook goes in the site."""
        path = PurePosixPath(self.path)
        return f"{path.with_suffix('')}/{path.stem}.ipynb"

    def link(self, path: str) -> str:
        """The address, from this page, of a path in the site."""
        target = self.course.urls.get(path) or quote(path)
        relative = posixpath.relpath(f"/{target}", posixpath.dirname(f"/{self.url}"))
        return relative + "/" * target.endswith("/")

    def publish(self, path: str, content: bytes) -> str:
        """Add a file to the site, and return its address from this page."""
        self.course.files[path] = content
        return self.link(path)
