"""Running code so that it leaves nothing behind."""

import builtins
import io
import linecache
import math
import sys
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from types import ModuleType
from typing import Any

import numpy as np

from . import integers
from .steps import definitions, functions

FILE = "your code"  # and then, if it is from an earlier step, that step's label
MAX_PRINTED = 10_000  # characters
MAX_SHOWN = 600  # characters of one value or message

Names = dict[str, Any]
Send = Callable[[str, bool], object]  # takes printed text, and whether the rest is cut


class Printer(io.StringIO):
    """Passes text on as it is printed, up to a limit."""

    def __init__(self, send: Send) -> None:
        super().__init__()
        self.send, self.room = send, MAX_PRINTED

    def write(self, text: str) -> int:
        if self.room >= 0 and text:
            self.send(text[: self.room], len(text) > self.room)
        self.room -= len(text)
        return len(text)


def silently(text: str, cut: bool) -> None:
    """A `Send` for output that is not wanted."""


@contextmanager
def isolated(send: Send) -> Iterator[None]:
    """Afterwards, undo what the code did to the modules and settings that the next run shares."""
    course = [module for name, module in sys.modules.items() if name.startswith("boundaries")]
    saved = [(vars(module), dict(vars(module))) for module in [builtins, math, np, *course]]
    printer, typed = Printer(send), sys.stdin
    sys.stdin = io.StringIO()  # `exit` closes it
    try:
        # NumPy in a browser cannot notice an overflow, so it notices none here either.
        with (
            np.printoptions(),
            np.errstate(all="ignore"),
            warnings.catch_warnings(),
            redirect_stdout(printer),
            redirect_stderr(printer),
        ):
            yield
    finally:
        sys.stdin = typed
        for names, before in saved:
            names.update(before)
            for added in names.keys() - before.keys():
                if not isinstance(names[added], ModuleType):  # NumPy loads some parts late
                    del names[added]


def execute(code: str, names: Names, label: str = "") -> None:
    """Run the reader's code, in a way that lets `explain` quote it."""
    file = f"{FILE} {label}".strip()
    linecache.cache[file] = (len(code), None, code.splitlines(keepends=True), file)
    names["__name__"] = "__main__"
    exec(compile(integers.widened(code, file, names), file, "exec"), names)


def define(code: str, names: Names, label: str = "") -> None:
    """Add the code's functions to the names. What else they need stays their own."""
    execute(definitions(code), own := dict(names), label)
    names |= {name: own[name] for name in functions(code) & own.keys()}
