"""Watching a run from inside its process: the files that it uses, and the trouble that it hides."""

import logging
import os
import site
import sys
import threading
import warnings
from collections.abc import Callable
from importlib.util import source_from_cache
from pathlib import Path
from traceback import FrameSummary, extract_stack, extract_tb
from typing import Any

from lessonkit.cache import fingerprint, package_folder
from lessonkit.run.result import Result


def watch_files(root: Path, scratch: Path) -> Callable[[Result], Result]:
    """From now on, note each file that is opened and each folder that is listed.

    The function that comes back adds them to a result.
    """
    read: dict[str, str] = {}
    wrote: set[str] = set()
    # These change only with the tools, or with every run.
    others = [scratch, root / ".cache", *map(package_folder, ["boundaries", "lessonkit"])]
    others += map(
        Path, [sys.prefix, sys.base_prefix, *site.getsitepackages(), "/proc", "/sys", "/dev"]
    )
    others = [folder for folder in others if not root.is_relative_to(folder)]

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event not in ("open", "os.listdir", "os.scandir") or isinstance(arguments[0], int):
            return
        path = Path(os.path.abspath(os.fsdecode(arguments[0] or ".")))  # noqa: PTH100 (keeps links)
        if path.parent.name == "__pycache__":
            path = Path(source_from_cache(path))
        if any(map(path.is_relative_to, others)):
            return
        name = (path.relative_to(root) if path.is_relative_to(root) else path).as_posix()
        if event == "open" and arguments[2] & (os.O_WRONLY | os.O_RDWR):
            wrote.add(name)
        elif name not in read and name not in wrote:
            read[name] = ""  # first, because the fingerprint opens it too
            read[name] = fingerprint(path)

    def noted(result: Result) -> Result:
        result.wrote, result.read = sorted(wrote), dict(read)
        return result

    sys.addaudithook(hear)
    return noted


def watch_trouble(fail: Callable[[str, list[FrameSummary]], object]) -> None:
    """Call `fail` for whatever Python would print as a complaint, and then carry on from."""

    def warned(*details: Any, **_: Any) -> None:
        text, kind, file, line = details[:4]
        # The warning's own place counts too: one from the compiler comes before any line runs.
        fail(f"{kind.__name__}: {text}", [*extract_stack(), FrameSummary(file, line, "")])

    def logged(handler: Any, record: logging.LogRecord) -> None:
        if record.levelno >= logging.WARNING:
            fail(f"it logged a warning: {record.getMessage()}", extract_stack())
        emit(handler, record)

    def raised(error: Any) -> None:
        cause = f"{error.exc_type.__name__} in a thread or a finaliser: {error.exc_value}"
        fail(cause, extract_tb(error.exc_traceback))

    emit = logging.StreamHandler.emit
    logging.StreamHandler.emit = logged  # type: ignore[method-assign, assignment]
    warnings.showwarning = warned
    threading.excepthook = sys.unraisablehook = raised
