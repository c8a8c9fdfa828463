"""The part of a lab's run that is inside Jupyter's kernel, from its first cell to its last."""

import json
import os
import re
import sys
from pathlib import Path
from traceback import FrameSummary, extract_stack, extract_tb
from typing import Any

import matplotlib

from lessonkit.browser.grader.sandbox import define
from lessonkit.run.result import Fault, Result, plain_variables
from lessonkit.run.watching import watch_files, watch_trouble

SHOWN = ["text/plain", "text/html", "text/latex", "text/markdown"]
SHOWN += ["image/svg+xml", "image/png", "image/jpeg"]


class Watcher:
    def __init__(self, shell: Any, root: str, folder: str, out: str, expected: list[int], rc: Any):
        """`expected` lists the cells that are meant to raise an error."""
        self.shell, self.out, self.expected = shell, Path(out), expected
        self.cell, self.failed = -1, False
        self.faults: list[Fault] = []
        self.given: list[list[str]] = []  # the solutions whose functions each cell calls
        shell.run_line_magic("config", "InlineBackend.figure_formats = ['svg']")
        saving = {"bbox_inches": None, "facecolor": "none"}
        shell.run_line_magic("config", f"InlineBackend.print_figure_kwargs = {saving}")
        matplotlib.rcParams.update(rc | {"axes.facecolor": "none"})
        os.chdir(folder)
        sys.path.insert(0, folder)
        self.format, self.system = shell.display_formatter.format, shell.system
        shell.display_formatter.format, shell.system = self.display, self.command
        shell.showtraceback = shell.showsyntaxerror = lambda *_, **__: None  # it holds local paths
        shell.input_transformers_cleanup.append(self.unless_failed)
        shell.events.register("pre_run_cell", self.before)
        shell.events.register("post_run_cell", self.after)
        watch_trouble(self.fail)
        self.noted = watch_files(Path(root), self.out.parent)

    def fail(self, cause: str, frames: list[FrameSummary]) -> None:
        own = (f for f in frames if "ipykernel_" in Path(f.filename).parent.name)
        line = next((frame.lineno or 0 for frame in own if frame.name in ("<module>", "")), 0)
        if (self.cell, line) not in [fault[:2] for fault in self.faults]:
            self.faults.append((self.cell, line, cause))

    def unless_failed(self, lines: list[str]) -> list[str]:
        """After an error, later cells would fail only because of it."""
        return ["pass\n"] if self.failed and "_lessonkit" not in lines[0] else lines

    def before(self, _: Any) -> None:
        self.cell += 1
        state = {"pid": os.getpid(), "cell": self.cell}
        self.out.with_suffix(".kernel").write_text(json.dumps(state))
        for solution in self.given[self.cell] if self.cell < len(self.given) else ():
            define(solution, self.shell.user_ns)

    def after(self, outcome: Any) -> None:
        if not (error := outcome.error_before_exec or outcome.error_in_exec):
            return
        cause = f"{type(error).__name__}: {getattr(error, 'msg', error)}"
        if self.cell in self.expected:
            print(cause)
            return
        self.failed = True
        if outcome.error_before_exec:
            self.faults.append((self.cell, getattr(error, "lineno", 0) or 0, cause))
        else:
            self.fail(cause, extract_tb(error.__traceback__))

    def command(self, line: str) -> None:
        self.system(line)
        if status := self.shell.user_ns.get("_exit_code"):
            self.fail(f"the command '{line}' failed with status {status}", extract_stack())

    def display(self, value: Any, **options: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """The forms of a value that a page can show with no kernel and no script."""
        forms, details = self.format(value, **options)
        forms = {kind: form for kind, form in forms.items() if kind in SHOWN}
        if re.search(r"<script|sk-container", forms.get("text/html", "")):
            del forms["text/html"]
        if list(forms) == ["text/plain"] and re.fullmatch(r"<[\w.]+ object>", forms["text/plain"]):
            advice = "Draw some of its frames as a figure, or show it as text."
            self.fail(f"it shows something that needs a script. {advice}", extract_stack())
        if list(forms) == ["text/plain"] and (_drawn(value) or " at 0x" in forms["text/plain"]):
            return {}, {}
        return forms, details

    def finish(self) -> None:
        names = {k: v for k, v in self.shell.user_ns.items() if k not in ("In", "Out")}
        result = self.noted(Result(variables=plain_variables(names), faults=self.faults))
        self.out.with_suffix(".result").write_bytes(result.dumps())


def _drawn(value: Any) -> bool:
    """Whether the value is what a drawing call returns, such as a list of lines."""
    if type(value).__module__.startswith(("matplotlib", "mpl_toolkits", "seaborn")):
        return True
    holds = isinstance(value, list | tuple) or str(getattr(value, "dtype", "")) == "object"
    return holds and any(map(_drawn, getattr(value, "flat", value)))
