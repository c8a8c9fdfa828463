"""A lab to a tree: its text cells as Markdown, and a block for each code cell."""

import mimetypes
import re
from base64 import b64decode
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any
from urllib.parse import quote

import nbformat
from jupytext.cell_reader import DoublePercentScriptCellReader
from jupytext.header import header_to_metadata_and_cell

from lessonkit.cache import digest
from lessonkit.document import (
    Attrs,
    Cell,
    Directive,
    Document,
    Heading,
    Node,
    Place,
    Problem,
    Solution,
    Text,
)
from lessonkit.read.markdown import Reader

# Left to itself, jupytext would turn the comment "# rm old.csv" into a command.
PERCENT = {"extension": ".py", "format_name": "percent", "comment_magics": False}
TAGS = re.compile(r"""\btags"? *[=:] *\[( *("[^"]*"|'[^']*') *,?)* *\]""")
DESCRIPTION = re.compile(r"^# Figure: (.*(?:\n# .*)*)\n?", re.MULTILINE)


def read_lab(name: str, text: str) -> Document:
    problems: list[Problem] = []
    try:
        cells = list(_percent(name, text, problems) if name.endswith(".py") else _ipynb(name, text))
    except (ValueError, AttributeError, KeyError, TypeError, nbformat.ValidationError):
        problem = Problem(Place(name), "This is not a valid notebook. Save it again from Jupyter.")
        return Document(Node(Place(name)), (problem,))

    nodes: list[Node] = []
    attachments: dict[str, bytes] = {}
    cells = [(at, cell) for at, cell in cells if cell.source.strip() and cell.cell_type != "raw"]
    for folded, run in groupby(cells, lambda pair: "solution" in _tags(pair[1])):
        parts: list[Node] = []
        for place, cell in run:
            if cell.cell_type == "code":
                parts.append(_code(cell, place, problems))
            else:
                parts += Reader(_attached(cell, attachments), place, problems, jupyter=True).read()
        if folded:
            last = nodes[-1] if nodes else None
            answered = isinstance(last, Directive) and last.attrs.name == "exercise"
            title = (Text(place, "What it shows" if answered else "Solution"),)
            parts = [Solution(place, title, folds=True, children=tuple(parts))]
        nodes += parts

    titles = [i for i, node in enumerate(nodes) if isinstance(node, Heading) and node.level == 1]
    if not titles:
        advice = "A lab needs a title. Start a text cell with a line such as '# My lab'."
        problems.append(Problem(cells[0][0] if cells else Place(name), advice))
    elif titles[1:]:  # a page's contents have room for one title, so the other headings step down
        for i, node in enumerate(nodes):
            if isinstance(node, Heading) and i > titles[0]:
                nodes[i] = replace(node, level=min(node.level + 1, 6))
    root = Node(Place(name), children=tuple(nodes))
    return Document(root, tuple(problems), attachments=attachments)


def _tags(cell: Any) -> list[str]:
    tags = cell.metadata.get("tags")
    return [str(tag).lower() for tag in tags] if isinstance(tags, list) else []


def _ipynb(name: str, text: str) -> Iterator[tuple[Place, Any]]:
    for number, cell in enumerate(nbformat.convert(nbformat.reader.reads(text), 4).cells, start=1):
        yield Place(name, number, 1), cell


def _percent(name: str, text: str, problems: list[Problem]) -> Iterator[tuple[Place, Any]]:
    """Each cell and its first line. Slips that would show an answer or hide prose are reported."""
    lines = text.split("\n")
    *_, at = header_to_metadata_and_cell(lines, "#", "", ".py")
    while at < len(lines):
        marker = lines[at] if re.match(r"\s*# *%%", lines[at]) else ""
        if re.search(r"=.*solution|tags *=", marker, re.IGNORECASE) and not TAGS.search(marker):
            problems.append(Problem(Place(name, line=at + 1), 'Write the tag: tags=["solution"]'))
            lines[at] = "# %% [markdown]" if "[markdown]" in marker else "# %%"
        cell, length = DoublePercentScriptCellReader(PERCENT, "python").read(lines[at:])
        body = lines[at + bool(marker) : at + length]
        place = Place(name, line=at + 1 + bool(marker))
        if cell.cell_type == "code" and "markdown" in marker.lower():
            problems.append(Problem(place.down(-1), "Start a text cell with '# %% [markdown]'."))
        if cell.cell_type == "markdown" and body and body[0].lstrip("rR")[:3] in ('"""', "'''"):
            place = place.down(len(body[0].strip()) <= 4)  # the quotes have a line to themselves
        elif cell.cell_type == "markdown":
            advice = "This line is in a text cell. Put '# %%' before code, or '# ' before prose."
            strays = (i for i, line in enumerate(body) if line.strip() and line[0] != "#")
            problems += [Problem(place.down(i), advice) for i in strays][:1]
        yield place, cell
        at += length


def _code(cell: Any, place: Place, problems: list[Problem]) -> Node:
    """A code cell, with its figure's description taken out of it. `lines` maps what is left."""
    lines = dict(enumerate(cell.source.split("\n")))
    description: tuple[Node, ...] = ()
    for found in DESCRIPTION.finditer(cell.source):
        first, words = cell.source.count("\n", 0, found.start()), found[1].replace("\n# ", "\n")
        description += Reader(words, place.down(first), problems, jupyter=True).read()
        for line in range(first, first + words.count("\n") + 1):
            del lines[line]
    while lines and not lines[min(lines)].strip():
        del lines[min(lines)]
    code, tags = "\n".join(lines.values()), tuple(_tags(cell))
    return Cell(place, code, Attrs("cell"), tags=tags, lines=tuple(lines), children=description)


def _attached(cell: Any, attachments: dict[str, bytes]) -> str:
    """The cell's text. Its pasted images get names of their own, as each is often image.png."""
    text: str = cell.source
    for name, bundle in sorted(cell.get("attachments", {}).items(), reverse=True):
        for kind, data in list(bundle.items())[:1]:
            content = data.encode() if data.lstrip().startswith("<") else b64decode(data)
            file = digest(content)[:12] + (mimetypes.guess_extension(kind) or "")
            attachments[file] = content
            for spelling in (name, quote(name)):
                text = text.replace(f"attachment:{spelling}", f"attachment:{file}")
    return text
