"""The files that a site needs beside its pages. Each output gives some, by their path in it."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from lessonkit.browser import bundle, npm, pyodide, wheel
from lessonkit.built import Built
from lessonkit.cache import Cache
from lessonkit.course import Course
from lessonkit.overview import lessons, offline, previews, search, tasks
from lessonkit.write import fonts
from lessonkit.write.html import Written

Files = Iterator[tuple[str, bytes]]
LICENCES = "assets/licences.txt"


@dataclass(frozen=True)
class Finished:
    course: Course
    pages: dict[str, Built]  # those with no mistake, by path in docs/
    assets: bundle.Assets
    wheel: bytes  # of `boundaries`
    runtime: dict[str, bytes]
    cache: Cache
    serving: bool

    @property
    def written(self) -> dict[str, Written]:
        return {path: built.written for path, built in self.pages.items() if built.written}


def _of_pages(site: Finished) -> Files:
    for written in site.written.values():
        yield from written.files.items()


def _for_progress(site: Finished) -> Files:
    yield tasks.PATH, tasks.listed(site.course, site.written)


def _cards(site: Finished) -> Files:
    yield from lessons.cards(site.course)


def _search(site: Finished) -> Files:
    if site.course.search and site.course.has_runtime:
        listed = {path: (b.page, b.title, b.searchable) for path, b in site.pages.items()}
        yield search.PATH, search.index(listed)


def _previews(site: Finished) -> Files:
    """A page with no figure borrows the first page's."""
    if not site.course.url or site.serving:  # a preview needs a full address
        return
    pages = [built for built in site.pages.values() if not built.page.document.meta.embed]
    drawn = [previews.figure(built.page, built.written or Written()) for built in pages]
    for built, svg in zip(pages, drawn, strict=True):
        path, title = previews.path(built.page), built.page.document.meta.title or built.title
        yield path, previews.picture(path, title, site.course.name, svg or drawn[0], site.cache)


def _scripts_and_type(site: Finished) -> Files:
    if not site.course.has_theme:
        return
    yield from site.assets.files.items()
    signs = set[str]().union(*(page.symbols for page in site.written.values()))
    letters = set[str]().union(*(page.letters for page in site.written.values()))
    faces = {name: site.runtime[name] for name in pyodide.FACES if site.runtime}
    yield from fonts.files(signs, letters, faces, site.cache)
    if site.runtime and LICENCES in site.course.urls:
        own = (site.course.docs / LICENCES).read_bytes()
        yield LICENCES, own + bundle.notices(site.course.root)


def _for_offline(site: Finished) -> Files:
    yield "serve.py", Path(__file__).with_name("serve.py").read_bytes()
    if offline.LOGO in site.course.urls and not site.serving:
        yield offline.WORKER, (npm.WEB / offline.WORKER).read_bytes()
        yield from offline.icons((site.course.docs / offline.LOGO).read_text("utf-8"))


def _python(site: Finished) -> Files:
    yield wheel.PATH, site.wheel
    if site.runtime:
        yield from pyodide.site_files(site.runtime, site.wheel).items()


OUTPUTS = (
    _of_pages,
    _for_progress,
    _cards,
    _search,
    _previews,
    _scripts_and_type,
    _for_offline,
    _python,
)
