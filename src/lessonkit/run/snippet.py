"""Running one snippet in this process, which it then ends."""

import io
import os
import runpy
import sys
import threading
from pathlib import Path
from pkgutil import resolve_name
from traceback import FrameSummary, extract_stack, extract_tb
from typing import Any, NoReturn

import matplotlib.pyplot as plt

from lessonkit.run.result import MAX_BYTES, TOO_MUCH_DRAWN, Job, Output, Result, plain_variables
from lessonkit.run.watching import watch_files, watch_trouble

_exit, _close = os._exit, plt.close


def run(root: Path, path: Path, out: Path, job: Job) -> NoReturn:
    """Run the file as `python` would, and write its Result to `out`."""
    figures: list[Output] = []
    printed, process = out.with_suffix(".printed"), os.getpid()

    def finish(result: Result) -> NoReturn:
        if not out.exists():  # a process that it started may have failed first
            out.write_bytes(noted(result).dumps())
        _exit(0)  # at once, so that no try/except in the snippet can hide a failure

    def fail(cause: str, frames: list[FrameSummary] | None = None) -> NoReturn:
        lines = [f.lineno or 0 for f in frames or extract_stack() if f.filename == str(path)]
        finish(Result(faults=[(0, lines[-1] if lines else 0, cause)]))

    def show(*_: Any, **__: Any) -> None:
        for number in plt.get_fignums():
            plt.figure(number).savefig(svg := io.StringIO(), format="svg", metadata={"Date": None})
            figures.append(("svg", svg.getvalue()))
        _close("all")
        if sum(len(svg) for _, svg in figures) > MAX_BYTES:
            fail(TOO_MUCH_DRAWN)

    def close(*which: Any, **named: Any) -> None:
        before = plt.get_fignums()
        _close(*which, **named)
        if plt.get_fignums() != before:
            fail("it closed a figure before showing it. Call plt.show() in place of plt.close().")

    class Printer(io.TextIOWrapper):
        def write(self, text: str) -> int:
            written = super().write(text)
            if stream.tell() > MAX_BYTES:
                fail("it printed more than 1 MB")
            return written

    def leave(status: int) -> NoReturn:
        if os.getpid() == process:
            fail("it called os._exit")
        _exit(status)

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "os.kill" and arguments[0] == process:
            fail("it killed its own process")

    with printed.open("wb", buffering=0) as stream:
        os.dup2(stream.fileno(), 1)  # so that subprocesses and C code are heard too
        os.dup2(stream.fileno(), 2)
        sys.stdout = sys.stderr = Printer(stream, "utf-8", newline="\n", write_through=True)
        plt.show, plt.close = show, close
        os._exit = leave
        sys.addaudithook(hear)
        sys.path.insert(0, str(path.parent))
        watch_trouble(fail)
        noted = watch_files(root, out.parent)
        try:
            namespace = runpy.run_path(str(path), run_name="__main__")
            threading._shutdown()  # type: ignore[attr-defined]  # waits for threads, as Python does
            show()
            answer = resolve_name(job.then)(path, namespace, job.question) if job.then else None
            print(end="")  # checks the size of what bypassed Python's own printing
        except SystemExit as error:
            fail("it called sys.exit", extract_tb(error.__traceback__))
        except BaseException as error:
            if isinstance(error, SyntaxError) and error.filename == str(path):
                fail(f"SyntaxError: {error.msg}", [FrameSummary(str(path), error.lineno, "")])
            fail(f"{type(error).__name__}: {error}", extract_tb(error.__traceback__))
        text = printed.read_text("utf-8", "replace")
        outputs = [("text", text)] if text.strip() else []
        finish(Result([outputs + figures], plain_variables(namespace), answer))
