"""Executing and rendering one lab with mkdocs-jupyter, and lifting out each cell's outputs."""

import base64
import json
import logging
import os
import re
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from mkdocs_jupyter.convert import nb2html
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from lessonkit import labs
from lessonkit.running.result import MAX_BYTES, Output, Result

FIRST_CELL = """\
%config InlineBackend.figure_formats = ["svg"]
%config InlineBackend.print_figure_kwargs = {{"bbox_inches": None}}
import lessonkit.running.result as _result, pathlib as _pathlib, warnings as _warnings
__import__("matplotlib").rcParams.update({settings!r})
__import__("os").chdir({folder!r})
_uses = _result.watch_reads(_pathlib.Path({root!r}))
def _stop(message, *_, **__):
    raise message
_warnings.showwarning = _stop
"""
LAST_CELL = """\
_found = {name: value for name, value in globals().items() if name not in ("In", "Out")}
print(__import__("json").dumps([_result.plain_variables(_found), _uses]))
"""


def run(root: Path, path: Path, settings: dict[str, Any], scratch: Path) -> Result:
    """The lab's outputs and variables. Only its code goes to Jupyter; the site sets its prose."""
    code = [cell.source for cell in labs.read(path) if cell.cell_type == "code"]
    first = FIRST_CELL.format(settings=settings, root=str(root), folder=str(path.parent))
    cells = [first, *code, LAST_CELL]
    nbformat.write(new_notebook(cells=[new_code_cell(cell) for cell in cells]), scratch)
    logging.disable()  # a failure is reported once, below
    os.environ["IPYTHONDIR"] = str(scratch.with_suffix(".ipython"))  # not the author's profile
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)  # the kernel's own chatter
    try:
        html = nb2html(str(scratch), execute=True, kernel_name="python3", allow_errors=False)
    except CellExecutionError as error:
        count = re.search(r"In\[(\d+)\], line (\d+)", re.sub(r"\x1b\[[\d;]*m", "", str(error)))
        line = 0
        if count:
            cell = [cell for cell in cells if cell.strip()][int(count[1]) - 1]
            before, found, _ = path.read_text("utf-8-sig").partition(cell)
            line = before.count("\n") + int(count[2]) if found and path.suffix == ".py" else 0
        where = f"code cell {int(count[1]) - 1}" if count else "a cell"
        return Result(error=f"{where} failed with {error.ename}: {error.evalue}", line=line)
    except DeadKernelError:
        return Result(error="a cell killed the kernel")

    rendered = BeautifulSoup(html[html.index('<div class="jupyter-wrapper">') :], "html.parser")
    _, *outputs, last = (
        [_output(part) for part in cell.select(".jp-OutputArea-output")]
        for cell in rendered.select(".jp-Notebook > .jp-CodeCell, main > .jp-CodeCell")
    )
    for number, parts in enumerate(outputs, start=1):
        if sum(len(content) for _, content in parts) > MAX_BYTES:
            return Result(error=f"code cell {number} printed or drew more than 1 MB")
    return Result(outputs, *json.loads("".join(text for _, text in last)))


def _output(part: Tag) -> Output:
    if image := part.select_one("img[src^='data:']"):
        kind, _, data = str(image["src"]).partition(",")
        return (
            ("svg", base64.b64decode(data).decode())
            if "svg" in kind
            else ("image", f"{kind},{data}")
        )
    if "jp-RenderedText" in part["class"]:
        return "text", "".join(pre.get_text() for pre in part.select("pre"))
    for extra in part.select("style, script"):
        extra.decompose()
    for table in part.select("table"):
        table.attrs = {"tabindex": "0"}  # Material styles only the tables that have no class
    return "html", part.decode_contents()
