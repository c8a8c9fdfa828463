"""The lessons as a course: their numbers, their cards, and the order that they need."""

import posixpath
from collections.abc import Iterator

from lessonkit.blocks.lessons import Lessons
from lessonkit.course import Course, Lesson, Page, Source
from lessonkit.document import Directive, Math, Node, Problem, Value, suggest
from lessonkit.read.markdown import Reader
from lessonkit.resolve import anchors, solutions, values
from lessonkit.run.result import Results
from lessonkit.write import figures

OPTIONAL = "Optional reading"
WORDS_A_MINUTE = 150
MINUTES = {"equation": 0.5, "quiz": 1, "sketch": 1, "explorer": 2, "exercise": 5}


def of(pages: dict[str, Source], results: Results) -> dict[str, Lesson]:
    """Those that the navigation lists come first, as the pages do."""
    found: dict[str, Lesson] = {}
    for path, page in ((p, page) for p, page in pages.items() if p.startswith("lessons/")):
        meta, drawn = page.document.meta, _drawn(page, results)
        number = len(found) + 1 if path in page.course.nav else 0
        picture = drawn.get(meta.picture, next(iter(drawn.values()), ""))
        place = page.document.root.place
        asked = Node(place, children=Reader("", place, []).inline(meta.question, place))
        part = page.course.nav.get(path, OPTIONAL)
        question = _words(asked, page, results)
        found[path] = Lesson(number, part, title(page, results), question, _minutes(page), picture)
    return found


def _minutes(page: Source) -> int:
    """How long it takes to read and to try, to the nearest five, without its written problems."""
    needed = (node for node in page.document.directives if not node.attrs.options.get("optional"))
    trying = sum(MINUTES.get(node.attrs.name, 0) for node in needed)
    return max(5 * round((page.document.words / WORDS_A_MINUTE + trying) / 5), 5)


def title(page: Source, results: Results) -> str:
    """The words of its heading, without a typed number."""
    words = _words(heading, page, results) if (heading := page.document.heading) else page.path
    typed = anchors.TYPED_NUMBER.match(words)
    return words[typed.end() :] if typed else words


def _words(node: Node, page: Source, results: Results) -> str:
    is_plain = not any(isinstance(part, Value | Math) for part in node.walk())
    return anchors.words(node if is_plain else values.fill_from(results, node, page, []))


def problems(page: Page) -> list[Problem]:
    """The mistakes in a page's front matter."""
    found, place, known = [], page.document.root.place, page.course.lessons
    named, drawn = page.document.meta.picture, _drawn(page, page.course.results, True)
    if named and named not in drawn:
        message = f"In the front matter, '{named}' is no snippet of this page that draws."
        found.append(Problem(place, f"{message} {suggest(named, drawn)}"))
    for need in (path for path in page.document.meta.needs if path not in known):
        advice = suggest(posixpath.basename(need), map(posixpath.basename, known))
        found.append(
            Problem(place, f"In the front matter, it needs {need}, which is no lesson. {advice}")
        )
    return found


def out_of_order(pages: list[Page]) -> Iterator[str]:
    """What a teacher should know of their own order of lessons."""
    for page in pages:
        lessons = page.course.lessons
        if not (own := lessons.get(page.path)):
            continue
        if not own.number:
            yield f"{page.path} is not in the nav, so it is optional reading."
        for need in (
            lessons[path] for path in page.document.meta.needs if own.number and path in lessons
        ):
            if not 0 < need.number < own.number:
                where = "comes after it" if need.number else "is not in the nav"
                yield f"“{own.title}” needs “{need.title}”, which {where}."


def _drawn(page: Source, results: Results, with_solutions: bool = False) -> dict[str, str]:
    """The path from the root of each snippet that draws, by the name that its block gives."""
    drawn, blocks = {}, page.document.directives
    if not (page.course.solutions or with_solutions):
        blocks = solutions.remove(page.document.root, page, []).find(Directive)
    for node in (node for node in blocks if node.attrs.name == "snippet"):
        result = results.get(name := posixpath.normpath(f"snippets/{node.text}"))
        if result and result.cells and any(kind == "svg" for kind, _ in result.cells[0]):
            drawn[node.text] = name
    return drawn


def cards(course: Course) -> Iterator[tuple[str, bytes]]:
    """Each lesson's small pictures, by path in the site."""
    for path, each in course.lessons.items():
        if each.picture:
            *_, svg = (svg for kind, svg in course.results[each.picture].cells[0] if kind == "svg")
            for theme, small in zip(("light", "dark"), figures.thumbnails(svg), strict=True):
                yield Lessons.card(path, theme), small.encode()
