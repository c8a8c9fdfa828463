"""One build of the course, step by step. It knows nothing of MkDocs.

A builder lasts as long as `mkdocs serve` does, and writes a page again only if its inputs change.
"""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from lessonkit import lab, publish
from lessonkit.blocks import BLOCKS
from lessonkit.browser import bundle, pyodide, wheel
from lessonkit.built import Built, resolved
from lessonkit.cache import Cache, digest
from lessonkit.course import GLOSSARY, NOTATION, Course, Page, Site, Source
from lessonkit.document import Place, Problem, plain
from lessonkit.equations import claims, symbols
from lessonkit.equations.claims import Verdict
from lessonkit.overview import embeds, excerpts, lessons, withheld
from lessonkit.read import read
from lessonkit.resolve import directives, links, terms
from lessonkit.run.batch import Run, Runner
from lessonkit.run.result import Job, Results
from lessonkit.write.html import Binding, HtmlWriter
from lessonkit.write.notebook import NotebookWriter

CHECK = "lessonkit.equations.checking:check_claims"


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
        self.assets = bundle.Assets()
        self.packed = "", b""  # the wheel, and the state of the code that is in it

    def build(self, site: Site, paths: list[str], limit: float) -> dict[str, bytes]:
        """Bring `pages` up to date, and return the files that the site needs beside them.

        `paths` are those of its pages in docs/, and `limit` the seconds that a snippet may take.
        """
        contents = {path: (site.docs / path).read_bytes() for path in [*site.nav, *paths]}
        sources = _read(site, contents)
        runs = self._run(sources, limit)
        results = {name: run.result for name, run in runs.items()}
        contents |= embeds.sources(sources, results)
        course = _course(site, sources, results, list(contents))
        self._resolve(course, contents, runs)
        self._check_equations(limit)
        self._write()
        self._bundle(course)
        return self._publish(course)

    def _run(self, sources: dict[str, Source], limit: float) -> dict[str, Run]:
        self.runner.begin()
        return self.runner.run_all({n: j for s in sources.values() for n, j in _jobs(s)}, limit)

    def _resolve(self, course: Course, contents: dict[str, bytes], runs: dict[str, Run]) -> None:
        """Each page whose inputs have changed."""
        pages = {
            p: Page(course, p, source.document) for p, source in _read(course, contents).items()
        }
        explorers = sorted(self.root.glob("snippets/explorers/*/*.html"))
        bound = [path for path, page in pages.items() if _is_chapter(page)]
        shared = digest(repr([course, bound, explorers]), *map(Path.read_bytes, explorers))
        before, self.pages = self.pages, {}
        for path, page in pages.items():
            ran = (runs[name].key + runs[name].stamp for name, _ in _jobs(page))
            key = digest(shared, self.runner.tools, contents[path], page.checks, *ran)
            is_kept = path in before and before[path].key == key and not before[path].problems
            built = before[path] if is_kept else resolved(page, key)
            if not (page.document.meta.embed and built.problems):  # its lesson has those too
                self.pages[path] = built
        self.withheld = set() if course.solutions else withheld.files(pages)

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

    def _write(self) -> None:
        """The pages that are sound and not yet written, and then those that gather from them."""
        sound = {p: b for p, b in self.pages.items() if not (b.problems or b.untrue)}
        for built in sound.values():
            if not built.written and built.page.document.markdown is None:
                built.written = HtmlWriter(built.page, built.verdicts).document(built.tree)
                if built.page.notebook:
                    notebook = NotebookWriter(built.page).document(built.tree)
                    built.written.files[built.page.notebook] = notebook
        bound = [path for path, built in self.pages.items() if _is_chapter(built.page)]
        for host in (built for built in sound.values() if _gathers(built.page)):
            kind, writer = _gathers(host.page), HtmlWriter(host.page, host.verdicts)
            binding = Binding(host.page, set(bound if kind == "book" else ()))
            paths = bound if kind == "book" else host.page.course.nav
            writer.gathered = [_taken(kind, sound[p], binding) for p in paths if p in sound]
            host.written = writer.document(host.tree)

    def _bundle(self, course: Course) -> None:
        """The scripts and the styles that the written pages ask for."""
        made = [built.written for built in self.pages.values() if built.written]
        wanted = {name for written in made for name in (*written.scripts, *written.styles)}
        if course.has_theme:
            self.assets = bundle.assets(self.root, wanted, course.has_runtime, self.assets)

    def _publish(self, course: Course) -> dict[str, bytes]:
        if self.packed[0] != self.runner.tools:
            self.packed = self.runner.tools, wheel.build()
        sound = {path: built for path, built in self.pages.items() if not built.problems}
        site = publish.Finished(
            course,
            sound,
            self.assets,
            self.packed[1],
            self.runtime,
            self.cache,
            self.runner.serving,
        )
        return {path: content for output in publish.OUTPUTS for path, content in output(site)}


def _read(site: Site, contents: dict[str, bytes]) -> dict[str, Source]:
    docs = site.docs.resolve().relative_to(site.root).as_posix()
    return {p: Source(site, p, read(f"{docs}/{p}", content)) for p, content in contents.items()}


def _course(site: Site, sources: dict[str, Source], results: Results, paths: list[str]) -> Course:
    """`paths` are of every page, with those that the build adds."""
    meanings, glossary, notation = [], sources.get(GLOSSARY), sources.get(NOTATION)
    for latex, cell in symbols.of_notation(notation.document) if notation else ():
        taught = [target.path for target in links.targets(cell, sources[NOTATION])]
        meanings.append((latex, plain([cell]), next(iter(taught), "")))
    urls = {path: path.removesuffix("index.md") for path in paths} | site.urls
    return Course(
        **vars(replace(site, urls=urls)),
        lessons=lessons.of(sources, results),
        terms=list(terms.of_glossary(glossary)) if glossary else [],
        symbols=meanings,
        results=results,
    )


def _jobs(page: Source) -> Iterator[tuple[str, Job]]:
    """Each file that must run for the page."""
    if cells := page.cells:
        needs = (lab.parts(page)[cell.place].earlier for cell in cells)
        given = [[step.solution for step in earlier if step.checks] for earlier in needs]
        yield cells[0].place.file, Job([(cell.text, cell.tags) for cell in cells], question=given)
    for node, name in directives.scripts(page):
        if name:
            block = BLOCKS[node.attrs.name]
            yield name, Job([(page.course.read(name), ())], block.THEN, block.handed(node, page))


def _gathers(page: Page) -> str:
    """The name of its block that takes from the other pages, if it has one."""
    return next((name for name in excerpts.TAKEN if page.document.blocks(name)), "")


def _is_chapter(page: Page) -> bool:
    is_listed = page.path in page.course.nav and page.document.meta.book
    return is_listed and not (_gathers(page) or page.document.markdown)


def _taken(kind: str, built: Built, binding: Binding) -> Gathered:
    page, key = built.page, (kind, binding.host.path)
    if key not in built.excerpts:
        writer = HtmlWriter(page, built.verdicts, binding)
        built.excerpts[key] = excerpts.TAKEN[kind](writer, built.tree)
    title, part = built.written.title if built.written else "", page.course.nav[page.path]
    return Gathered(part, title, binding.anchor(page.path), built.excerpts[key])
