"""What a search engine or a chat shows of a page: a line about it, and a picture."""

import textwrap
from base64 import b64encode
from importlib.metadata import distribution

import resvg_py

from lessonkit.cache import Cache, digest
from lessonkit.course import Page
from lessonkit.document import Node, is_a
from lessonkit.resolve.anchors import words
from lessonkit.templates import TEMPLATES
from lessonkit.write import figures
from lessonkit.write.html import Written

FONT = "matplotlib/mpl-data/fonts/ttf/STIXGeneral.ttf"  # that of the figures


def description(page: Page, tree: Node) -> str:
    """That of its front matter, or else how it begins."""
    first = next((words(node) for node in tree.children if is_a(node, "p")), "")
    return page.document.meta.description or textwrap.shorten(first, 240, placeholder="…")


def path(page: Page) -> str:
    return f"assets/previews/{page.course.urls[page.path].strip('/') or 'home'}.png"


def figure(page: Page, written: Written) -> bytes:
    """A lesson's is that of its card. Any other page's is its first, if it has one."""
    if (lesson := page.course.lessons.get(page.path)) and lesson.picture:
        *_, svg = (s for kind, s in page.course.results[lesson.picture].cells[0] if kind == "svg")
        return figures.versions(svg)[0][2]
    return next((svg for name, svg in written.files.items() if name.endswith("-light.svg")), b"")


def picture(name: str, title: str, course: str, svg: bytes, kept: Cache) -> bytes:
    """The title beside the figure, as a PNG of 1200 by 630."""
    lines = textwrap.wrap(title, 19, max_lines=6, placeholder="…")
    card = TEMPLATES.get_template("preview.svg").render(
        lines=lines, course=course, figure=b64encode(svg).decode()
    )
    if not (png := kept.get(name, digest(card))):
        font = str(distribution("matplotlib").locate_file(FONT))
        png = bytes(resvg_py.svg_to_bytes(card, font_files=[font], skip_system_fonts=True))
        kept.put(name, digest(card), png)
    return png
