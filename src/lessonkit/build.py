"""One build of the course: read, run, resolve and write. It knows nothing of MkDocs.

A builder lasts as long as `mkdocs serve` does, and writes a page again only if its inputs change.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from markdown.extensions.toc import slugify

from lessonkit import overview
from lessonkit.browser import runtime, wheel
from lessonkit.cache import Cache, digest
from lessonkit.course import GLOSSARY, Course, Page
from lessonkit.document import Document, Node, Place, Problem, plain
from lessonkit.equations import font
from lessonkit.equations.checking import Verdict
from lessonkit.equations.claims import Claim
from lessonkit.read import read
from lessonkit.resolve import Resolver, snippets
from lessonkit.run.batch import Job, Runner
from lessonkit.write.notebook import NotebookWriter
from lessonkit.write.page import PageWriter, Verdicts, Written


@dataclass
class Built:
    key: str  # of everything that went into it
    document: Document
    written: Written
    problems: list[Problem]
    anchors: list[tuple[Place, str, str]]  # each link to one: where it is, the page, the anchor
    claims: list[Claim]
    untrue: list[Problem] = field(default_factory=list)  # what this build's check of them found


class Builder:
    def __init__(self, root: Path, serving: bool = False) -> None:
        self.root, self.cache = root, Cache(root / ".cache" / "lessonkit")
        self.runner = Runner(root, self.cache, serving)
        self.runtime = runtime.stored(root)
        self.pages: dict[str, Built] = {}
        self.packed = "", b""  # the wheel, and the state of the code that is in it

    def build(
        self,
        course: Course,
        sources: dict[str, str],
        nav: dict[str, str],
        limit: float,
        more: str,
    ) -> dict[str, bytes]:
        """Bring `pages` up to date, and return the files that the site needs beside them.

        `sources` gives each page's path from the root, and `nav` the heading above each listed
        page, in order, both by path in docs/. `more` is whatever else can change how a page looks.
        """
        contents = {path: (self.root / name).read_bytes() for path, name in sources.items()}
        pages = {p: Page(course, p, read(name, contents[p])) for p, name in sources.items()}
        in_order = [pages[path] for path in nav | sources]
        lessons_first = sorted(in_order, key=lambda page: not page.path.startswith("lessons/"))
        embeds = overview.embeds(lessons_first)
        for path, content in embeds.items():
            course.urls[path] = path.removesuffix("index.md")
            contents[path], pages[path] = content, Page(course, path, read(path, content))
        course.glossary = dict(_terms(pages[GLOSSARY].document)) if GLOSSARY in pages else {}
        course.has_runtime = bool(self.runtime)

        jobs = {path: dict(_jobs(page)) for path, page in pages.items()}
        runs = self.runner.run_all(
            {n: job for own in jobs.values() for n, job in own.items()}, limit
        )
        course.results = {name: run.result for name, run in runs.items()}
        for number, path in enumerate((p for p in nav if p.startswith("lessons/")), start=1):
            course.lessons[path] = overview.lesson(pages[path], number, nav[path])

        explorers = self.root.glob("snippets/explorers/*/*")
        live = {p: p.read_bytes() for p in sorted(explorers) if p.suffix in (".html", ".js")}
        shared = digest(repr(course), self.runner.tools, more, repr(list(live)), *live.values())
        before, self.pages = self.pages, {}
        fresh: dict[str, Node] = {}
        for path, page in pages.items():
            ran = (runs[name].key + runs[name].stamp for name in jobs[path])
            key = digest(shared, contents[path], page.checks, *ran)
            sound = path in before and before[path].key == key and not before[path].problems
            if sound:
                self.pages[path] = before[path]
            else:
                self.pages[path], fresh[path] = _resolve(page, key)
        for path in embeds:
            if self.pages[path].problems:  # the page that shows the explorer has them too
                del self.pages[path]
        verdicts = self._check_equations(pages, limit)
        for path, built in self.pages.items():
            if path in fresh and not built.problems:
                built.written = _write(pages[path], fresh[path], verdicts[path])

        if self.packed[0] != self.runner.tools:
            self.packed = self.runner.tools, wheel.build()
        made = [page.written for page in self.pages.values()]
        files = {path: content for page in made for path, content in page.files.items()}
        files[wheel.PATH] = self.packed[1]
        files |= overview.cards(course)
        listed = [(pages[path], self.pages[path].written.tasks) for path in nav]
        files[overview.TASKS] = overview.tasks(listed)
        if glyphs := {glyph for page in made for glyph in page.glyphs}:
            files["assets/math.woff2"] = font.subset(glyphs, self.cache)
        for script in (path for path in live if path.suffix == ".js"):
            files[f"assets/js/explorers/{script.parent.name}/{script.name}"] = live[script]
        return files | (runtime.site_files(self.runtime, self.packed[1]) if self.runtime else {})

    def _check_equations(self, pages: dict[str, Page], limit: float) -> dict[str, Verdicts]:
        """This follows the snippets' runs, whose values are in the equations."""
        jobs: dict[str, Job] = {}
        for path, built in self.pages.items():
            for claim in built.claims:
                page = pages[path]
                jobs.setdefault(page.checks_file, [(page.checks, [])])[0][1].append(claim.order)
        runs = self.runner.run_all(jobs, limit)
        verdicts: dict[str, Verdicts] = {path: {} for path in self.pages}
        for path, built in self.pages.items():
            built.untrue, name = [], pages[path].checks_file
            for claim in built.claims:
                if faults := runs[name].result.faults:
                    built.untrue = [Problem(Place(name, line=n), cause) for _, n, cause in faults]
                    continue
                verdict = Verdict(*runs[name].result.variables[claim.order])
                verdicts[path][claim.node.place, claim.node.text] = verdict
                if verdict.fault:
                    built.untrue.append(Problem(claim.row(verdict.row), verdict.fault))
        return verdicts


def _jobs(page: Page) -> Iterator[tuple[str, Job]]:
    """Each file that must run for the page, and its code."""
    if cells := page.cells:
        yield cells[0].place.file, [(cell.text, cell.attrs["tags"]) for cell in cells]
    for _, name in snippets(page):
        if name:
            yield name, [(page.course.read(name), [])]


def _terms(glossary: Document) -> Iterator[tuple[str, tuple[str, str]]]:
    """Each `###` heading, with its anchor and its meaning: the paragraph under it."""
    for heading, meaning in pairwise(glossary.root.children):
        if heading.attrs.get("level") == 3 and meaning.kind == "paragraph":
            yield plain([heading]).lower(), (slugify(plain([heading]), "-"), plain([meaning]))


def _resolve(page: Page, key: str) -> tuple[Built, Node]:
    resolver = Resolver(page)
    root = resolver.resolve()
    problems = [*resolver.problems, *overview.problems(page)]
    return Built(key, page.document, Written(), problems, resolver.anchors, resolver.claims), root


def _write(page: Page, root: Node, verdicts: Verdicts) -> Written:
    written = PageWriter(page, verdicts).document(root)
    if page.notebook:
        written.files[page.notebook] = NotebookWriter(page).document(root)
    return written
