"""Markdown and notebooks, to the same tree."""

from functools import lru_cache

from lessonkit.document import Document, Node, Place, Problem
from lessonkit.read.markdown import read_page


@lru_cache(maxsize=1024)
def read(name: str, content: bytes) -> Document:
    """The tree of a file, given its path from the project's root."""
    try:
        text = content.decode("utf-8-sig").replace("\r\n", "\n").replace("\r", "\n")
    except UnicodeDecodeError as error:
        place = Place(name, line=content.count(b"\n", 0, error.start) + 1)
        problem = Problem(place, "This file is not saved as UTF-8. Save it again as UTF-8.")
        return Document(Node(Place(name)), (problem,))
    if not name.endswith((".py", ".ipynb")):
        return read_page(name, text)
    from lessonkit.read.notebook import read_lab  # slow to import, and not every course has a lab

    return read_lab(name, text)
