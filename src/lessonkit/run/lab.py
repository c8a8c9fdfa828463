"""Executing and rendering one lab with mkdocs-jupyter, and lifting out each cell's outputs."""

import base64
import logging
import os
import re
from functools import partialmethod
from itertools import groupby
from pathlib import Path
from typing import Any

import nbformat
from bs4 import BeautifulSoup, Tag
from jupyter_client.manager import KernelManager
from mkdocs_jupyter.convert import nb2html
from nbclient.exceptions import DeadKernelError
from nbformat.v4 import new_code_cell, new_notebook

from lessonkit.run.result import MAX_BYTES, TOO_MUCH_DRAWN, Job, Output, Result

FIRST_CELL = """\
_lessonkit = __import__("lessonkit.run.kernel").run.kernel.Watcher(get_ipython(), *{!r})"""
INSTALLS = re.compile(
    r"^( *)[!%](pip3?|conda) install\b.*", re.MULTILINE
)  # a build installs nothing
OVERWRITTEN = re.compile(r"(?m)^.*\r(?=.)")  # as a progress bar overwrites its line


def run(root: Path, job: Job, settings: dict[str, Any], out: Path) -> Result:
    """The lab's outputs and variables. Only its code goes to Jupyter; the site sets its prose."""
    code = ["" if "skip-execution" in tags else INSTALLS.sub(r"\1pass", c) for c, tags in job.cells]
    expected = [number for number, (_, tags) in enumerate(job.cells) if "raises-exception" in tags]
    first = FIRST_CELL.format((str(root), str(Path.cwd()), str(out), expected, settings))
    first += f"\n_lessonkit.given = {job.question!r}"
    cells = [first, *(cell if cell.strip() else "pass" for cell in code), "_lessonkit.finish()"]
    scratch = out.with_suffix(".ipynb")
    nbformat.write(new_notebook(cells=[new_code_cell(cell) for cell in cells]), scratch)
    logging.disable()
    os.environ["IPYTHONDIR"] = str(out.with_suffix(".ipython"))  # not the author's profile
    for stream in (1, 2):  # the kernel's own chatter
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream)
    if os.name == "posix":
        # Jupyter picks its ports a second before it opens them, and another program may take one.
        sockets = {"transport": "ipc", "ip": str(out.with_suffix(".socket"))}
        KernelManager.__init__ = partialmethod(KernelManager.__init__, **sockets)  # type: ignore
    try:
        html = nb2html(str(scratch), execute=True, kernel_name="python3", allow_errors=True)
    except RuntimeError as error:
        if isinstance(error, DeadKernelError):
            raise  # the pool knows which cell it had come to
        return Result(faults=[(0, 0, f"Jupyter could not start: {error}")])

    result = Result.loads(out.with_suffix(".result").read_bytes())
    rendered = BeautifulSoup(html[html.index('<div class="jupyter-wrapper">') :], "html.parser")
    for cell in rendered.select(".jp-Notebook > .jp-CodeCell, main > .jp-CodeCell")[1:-1]:
        outputs: list[Output] = []
        for kind, run in groupby(
            map(_output, cell.select(".jp-OutputArea-output")), lambda o: o[0]
        ):
            parts = [content for _, content in run]  # printing comes in pieces, at random
            if kind == "text":
                parts = [OVERWRITTEN.sub("", "".join(parts).replace("\r\n", "\n"))]
            outputs += [(kind, part) for part in parts]
        if sum(len(content) for _, content in outputs) > MAX_BYTES:
            drew = max(outputs, key=lambda output: len(output[1]))[0] in ("svg", "image")
            cause = TOO_MUCH_DRAWN if drew else "it printed more than 1 MB. Show only some rows."
            result.faults.append((len(result.cells), 0, cause))
        result.cells.append(outputs)
    return result


def _output(part: Tag) -> Output:
    if image := part.select_one(":scope > img[src^='data:']"):
        kind, _, data = str(image["src"]).partition(",")
        if "svg" in kind:
            return "svg", base64.b64decode(data).decode()
        return "image", f"{kind},{data}"
    if "jp-RenderedText" in part["class"]:
        return "text", "".join(pre.get_text() for pre in part.select("pre"))
    for extra in part.select("style, script, .anchor-link"):
        extra.decompose()
    for table in part.select("table"):
        table.attrs = {}  # Material styles only the tables that have no class
    if {"jp-RenderedLatex", "jp-RenderedMarkdown"} & {*part["class"]}:
        return "math", part.decode_contents().strip()
    return "html", part.decode_contents()
