"""One build of the course: read, run, resolve and write. It knows nothing of MkDocs.

A builder lasts as long as `mkdocs serve` does, and writes a page again only if its inputs change.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from html import unescape
from pathlib import Path
from typing import Any, NamedTuple

from lessonkit.blocks import BLOCKS
from lessonkit.browser import pyodide, wheel
from lessonkit.cache import Cache, digest
from lessonkit.course import GLOSSARY, NOTATION, Course, Page
from lessonkit.document import Directive, Element, Math, Node, Place, Problem, Target
from lessonkit.equations import claims, symbols
from lessonkit.equations.arithmetic import check_arithmetic
from lessonkit.equations.claims import Claim, Verdict
from lessonkit.overview import embeds, excerpts, lessons, offline, previews, search, tasks, withheld
from lessonkit.read import read
from lessonkit.resolve import directives, links, resolve, terms
from lessonkit.run.batch import Runner
from lessonkit.run.result import Job
from lessonkit.write import fonts, scripts
from lessonkit.write.html import Binding, HtmlWriter, Verdicts, Written
from lessonkit.write.notebook import NotebookWriter

CHECK = "lessonkit.equations.checking:check_claims"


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
    preview: str = ""  # its picture's path in the site, if this build makes one

    @property
    def title(self) -> str:
        return unescape(self.written.title) if self.written else lessons.title(self.page)

    @cached_property
    def description(self) -> str:
        return previews.description(self.page, self.tree)

    @cached_property
    def searchable(self) -> search.Searchable:
        return search.of_page(self.page, self.tree)


class Gathered(NamedTuple):
    """What one page gives to another, such as the book."""

    part: str  # the heading above it in the navigation
    title: str
    anchor: str
    taken: Any


class Builder:
    def __init__(self, root: Path, serving: bool, reuse: bool) -> None:
        self.root, self.cache = root, Cache(root / ".cache" / "lessonkit", reuse)
        self.runner = Runner(root, self.cache, serving)
        self.runtime = pyodide.stored(root)
        self.pages: dict[str, Built] = {}
        self.withheld: set[str] = set()  # the files in docs/ that only solutions use
        self.packed = "", b""  # the wheel, and the state of the code that is in it

    def build(self, course: Course, sources: dict[str, str], limit: float) -> dict[str, bytes]:
        """Bring `pages` up to date, and return the files that the site needs beside them.

        `sources` gives each page's path from the root, by its path in docs/.
        """
        contents = {path: (self.root / name).read_bytes() for path, name in sources.items()}
        pages = {p: Page(course, p, read(sources[p], contents[p])) for p in course.nav | sources}
        jobs = {path: dict(_jobs(page)) for path, page in pages.items()}
        self.runner.begin()
        runs = self.runner.run_all({n: j for own in jobs.values() for n, j in own.items()}, limit)
        course.results = {name: run.result for name, run in runs.items()}
        course.has_runtime = bool(self.runtime)
        if NOTATION in pages:
            notation = links.follow(pages[NOTATION].document.root, pages[NOTATION], [])
            course.symbols = list(symbols.of_notation(notation))
        course.lessons = lessons.of(pages)
        if GLOSSARY in pages:
            course.terms = list(terms.of_glossary(pages[GLOSSARY]))
        for path, content in embeds.sources(pages).items():
            course.urls[path] = path.removesuffix("index.md")
            contents[path], pages[path] = content, Page(course, path, read(path, content))
            jobs[path] = dict(_jobs(pages[path]))

        controls = {
            p: p.read_bytes() for p in sorted(self.root.glob("snippets/explorers/*/*.html"))
        }
        course.scripts = _scripts(course)
        course.edition = digest(pyodide.KEY, repr(course.scripts))[:8]
        bound = [path for path in course.nav if _is_chapter(pages[path])]
        shared = digest(
            repr([course, bound, list(controls)]), self.runner.tools, *controls.values()
        )
        before, self.pages = self.pages, {}
        for path, page in pages.items():
            ran = (runs[name].key + runs[name].stamp for name in jobs[path])
            key = digest(shared, contents[path], page.checks, *ran)
            is_kept = path in before and before[path].key == key and not before[path].problems
            built = before[path] if is_kept else _resolved(page, key)
            if path in sources or not built.problems:  # an embed's are its explorer's page's too
                self.pages[path] = built
        self._check_equations(limit)
        self._write(bound)
        self.withheld = set() if course.solutions else withheld.files(pages)

        if self.packed[0] != self.runner.tools:
            self.packed = self.runner.tools, wheel.build()
        made = {path: built.written for path, built in self.pages.items() if built.written}
        files = {path: content for page in made.values() for path, content in page.files.items()}
        files |= {wheel.PATH: self.packed[1], tasks.PATH: tasks.listed(course, made)}
        files |= lessons.cards(course)
        sound = {path: built for path, built in self.pages.items() if not built.problems}
        if course.search and course.has_runtime:
            listed = {path: (b.page, b.title, b.searchable) for path, b in sound.items()}
            files[search.PATH] = search.index(listed)
        if course.url and not self.runner.serving:  # a preview needs a full address
            files |= self._previews({p: b for p, b in sound.items() if p in sources})
        files["serve.py"] = Path(__file__).with_name("serve.py").read_bytes()
        if "assets/css/page.css" in course.urls:  # which names the fonts
            signs = set[str]().union(*(page.symbols for page in made.values()))
            letters = set[str]().union(*(page.letters for page in made.values()))
            faces = {name: self.runtime[name] for name in pyodide.FACES if self.runtime}
            files |= fonts.files(signs, letters, faces, self.cache)
        for path, text in course.scripts.items():
            files[path] = scripts.published(path, text, course.edition)
        if offline.WORKER in course.urls and not self.runner.serving:
            files |= offline.icons((course.docs / offline.LOGO).read_text("utf-8"))
        return files | (pyodide.site_files(self.runtime, self.packed[1]) if self.runtime else {})

    def _previews(self, pages: dict[str, Built]) -> Iterator[tuple[str, bytes]]:
        """A page with no figure borrows the first page's. An embed, which is a frame, has none."""
        drawn = {p: previews.figure(b.page, b.written or Written()) for p, b in pages.items()}
        for path, built in pages.items():
            built.preview, svg = (
                previews.path(built.page),
                drawn[path] or next(iter(drawn.values())),
            )
            title, course = built.page.document.meta.get("title"), built.page.course.name
            png = previews.picture(
                built.preview, str(title or built.title), course, svg, self.cache
            )
            yield built.preview, png

    def _check_equations(self, limit: float) -> None:
        """This follows the snippets' runs, whose values are in the equations."""
        jobs: dict[str, Job] = {}
        for built in (built for built in self.pages.values() if built.claims):
            job = Job([(built.page.checks, ())], CHECK, [])
            jobs.setdefault(built.page.checks_file, job).question.extend(c for _, c in built.claims)
        runs = self.runner.run_all(jobs, limit)
        for built in (built for built in self.pages.values() if built.claims):
            name = built.page.checks_file
            result = runs[name].result
            built.untrue = [Problem(Place(name, line=n), cause) for _, n, cause in result.faults]
            for equation, claim in [] if result.faults else built.claims:
                verdict = Verdict(*result.answer[jobs[name].question.index(claim)])
                built.verdicts[equation.place, equation.latex] = verdict
                if verdict.fault:
                    built.untrue.append(Problem(claims.row(equation, verdict.row), verdict.fault))

    def _write(self, bound: list[str]) -> None:
        """The pages that are sound and not yet written, and then those that gather from them."""
        sound = {p: b for p, b in self.pages.items() if not (b.problems or b.untrue)}
        for built in sound.values():
            if not built.written and built.page.document.markdown is None:
                built.written = HtmlWriter(built.page, built.verdicts).document(built.tree)
                if built.page.notebook:
                    notebook = NotebookWriter(built.page).document(built.tree)
                    built.written.files[built.page.notebook] = notebook
        for host in (built for built in sound.values() if _gathers(built.page)):
            kind, writer = _gathers(host.page), HtmlWriter(host.page, host.verdicts)
            binding = Binding(host.page, set(bound if kind == "book" else ()))
            paths = bound if kind == "book" else host.page.course.nav
            writer.gathered = [_taken(kind, sound[p], binding) for p in paths if p in sound]
            host.written = writer.document(host.tree)


def _scripts(course: Course) -> dict[str, str]:
    """The text of each script and style sheet, by its path in the site."""
    own = {path: course.docs / path for path in course.urls if scripts.is_one(path)}
    for file in sorted(course.root.glob("snippets/explorers/*/*.js")):
        own[f"assets/js/explorers/{file.parent.name}/{file.name}"] = file
    return {path: file.read_text("utf-8-sig") for path, file in own.items() if file.is_file()}


def _jobs(page: Page) -> Iterator[tuple[str, Job]]:
    """Each file that must run for the page."""
    if cells := page.cells:
        yield cells[0].place.file, Job([(cell.text, cell.tags) for cell in cells])
    for node, name in directives.scripts(page):
        if name:
            yield name, Job([(page.course.read(name), ())], BLOCKS[node.attrs.name].THEN)


def _resolved(page: Page, key: str) -> Built:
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


def _gathers(page: Page) -> str:
    """The name of its block that takes from the other pages, if it has one."""
    return next((name for name in excerpts.TAKEN if page.document.blocks(name)), "")


def _is_chapter(page: Page) -> bool:
    return page.document.meta.get("book", True) and not (_gathers(page) or page.document.markdown)


def _taken(kind: str, built: Built, binding: Binding) -> Gathered:
    page, key = built.page, (kind, binding.host.path)
    if key not in built.excerpts:
        writer = HtmlWriter(page, built.verdicts, binding)
        built.excerpts[key] = excerpts.TAKEN[kind](writer, built.tree)
    title, part = built.written.title if built.written else "", page.course.nav[page.path]
    return Gathered(part, title, binding.anchor(page.path), built.excerpts[key])
