"""A process that runs each file in a child of its own, several at a time.

It loads NumPy and Matplotlib once and then forks, which saves each child about a second.
It reads its order from standard input and leaves result number i in the file `folder/i`.
"""

import faulthandler
import io
import json
import multiprocessing
import os
import re
import signal
import sys
from multiprocessing.connection import wait
from pathlib import Path
from typing import Any

import matplotlib.pyplot as plt

from lessonkit.running import snippet
from lessonkit.running.result import Result

MAX_WORKERS = 4  # a lab needs about 300 MB
SVG_SETTINGS: dict[Any, Any] = {"svg.hashsalt": "lessonkit", "savefig.transparent": True}


def main(root: str, names: list[str], limit: float, folder: str) -> None:
    context: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl+C ends us all, with no traceback
    _warm_up()
    waiting = sorted(enumerate(names), key=lambda job: job[1].startswith("snippets/"))  # labs first
    running: dict[Any, tuple[Any, Path, Path]] = {}
    while waiting or running:
        while waiting and len(running) < min(os.cpu_count() or 1, MAX_WORKERS):
            number, name = waiting.pop(0)
            out = Path(folder, str(number))
            child = context.Process(target=_run_one, args=(Path(root), name, limit, out))
            child.start()
            running[child.sentinel] = child, Path(root, name), out
        for sentinel in wait(running):
            child, path, out = running.pop(sentinel)
            child.join()
            if not out.exists():
                out.write_bytes(_post_mortem(path, out, child.exitcode, limit).dumps())


def _warm_up() -> None:
    """Draw a figure, so that the children inherit loaded fonts and parsers."""
    plt.switch_backend("agg")
    plt.subplots(layout="constrained")[1].set_xlabel("$x_1$")
    plt.savefig(io.StringIO(), format="svg")
    plt.close()


def _run_one(root: Path, name: str, limit: float, out: Path) -> None:
    path = root / name
    os.chdir(path.parent)
    with out.with_suffix(".crash").open("w") as crash:
        faulthandler.enable(crash)
        faulthandler.dump_traceback_later(limit, file=crash, exit=True)
        if name.startswith("snippets/"):
            plt.switch_backend("agg")
            plt.rcdefaults()  # ignore the author's own matplotlibrc
            plt.rcParams.update(SVG_SETTINGS)
            snippet.run(root, path, out)
        else:
            from lessonkit.running import lab  # slow to import, and most batches have no lab

            out.write_bytes(lab.run(root, path, SVG_SETTINGS, out.with_suffix(".ipynb")).dumps())


def _post_mortem(path: Path, out: Path, code: int, limit: float) -> Result:
    """Why a child left no result, from the stack that faulthandler wrote as it ended."""
    stack = out.with_suffix(".crash").read_text("utf-8")
    name = path.name.encode("ascii", "backslashreplace").decode()  # as faulthandler spells it
    line = re.search(re.escape(name) + r'", line (\d+)', stack)
    timed_out = stack.startswith("Timeout")
    error = f"it ran past the limit of {limit:g} s" if timed_out else f"its process died ({code})"
    return Result(error=error, line=int(line[1]) if line else 0)


if __name__ == "__main__":
    main(**json.load(sys.stdin))
