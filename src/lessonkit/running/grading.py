"""Running a reader's code and checking it. The same file runs in the build and in the browser.

An exercise's `checks.py` sets `CASES`, a list of (expression, expected value, advice). Each
expression sees the reader's names and, over them, those of `checks.py`. It may also define
`picture(answer)`, which returns a model, `X`, `y` and a threshold to draw.
"""

import builtins
import io
import linecache
import math
import sys
import traceback
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout, suppress
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

FILE = "your code"
MAX_PRINTED = 10_000  # characters
MAX_SHOWN = 600  # characters of one value or message


class Printer(io.StringIO):
    """Passes text on as it is printed, up to a limit."""

    def __init__(self, send: Callable[[str], object]) -> None:
        super().__init__()
        self.send, self.room = send, MAX_PRINTED

    def write(self, text: str) -> int:
        if self.room >= 0 and text:
            cut = "\n… (the rest of the output is cut)" if len(text) > self.room else ""
            self.send(text[: self.room] + cut)
        self.room -= len(text)
        return len(text)


def run(code: str, checks: str, send: Callable[[str], object]) -> dict[str, Any]:
    """A report: an `error`, or the count `passed` of `total`, the first `failure`, a `picture`."""
    linecache.cache[FILE] = (len(code), None, code.splitlines(keepends=True), FILE)
    given: dict[str, Any] = {}
    answer: dict[str, Any] = {"__name__": "__main__"}
    printer = Printer(send)
    with _isolated(), redirect_stdout(printer), redirect_stderr(printer):
        exec(checks, given)
        try:
            exec(compile(code, FILE, "exec"), answer)
        except BaseException as error:
            return {"error": _explain(error)}
        if not checks:
            return {}
        if any(len(case) != 3 for case in given.get("CASES") or [()]):
            raise ValueError("CASES must be a list of (expression, expected value, advice).")
        results = [_check(answer | given, *case) for case in given["CASES"]]
        failures = [failure for failure in results if failure]
        report: dict[str, Any] = {"passed": len(results) - len(failures), "total": len(results)}
        report["failure"] = failures[0] if failures else None
        with suppress(BaseException):  # an answer too broken to draw has its failure to show
            report["picture"] = _picture(*given["picture"](SimpleNamespace(**answer)))
        return report


def prove(starter: str, solution: str, checks: str) -> None:
    """Raise a ValueError unless the solution passes, and the starter runs but fails."""
    solved, unsolved = run(solution, checks, len), run(starter, checks, len)
    if fault := solved.get("error") or solved["failure"]:
        raise ValueError(f"solution.py must pass, but: {fault}")
    if "def picture" in checks and "picture" not in solved:
        raise ValueError("picture() must return a model, the arrays X and y, and a threshold.")
    if fault := unsolved.get("error"):
        raise ValueError(f"starter.py must run, as it is a cell of the notebook, but: {fault}")
    if not unsolved["failure"]:
        raise ValueError("starter.py passes every check, so there is nothing to solve.")


def _check(names: dict[str, Any], call: str, expected: Any, advice: str) -> dict[str, str] | None:
    try:
        value = eval(call, names)
        if _matches(value, expected):
            return None
        came = _show(value)
        if value is None:
            advice = "Your function returned nothing. Does it end with a return?"
    except BaseException as error:
        came = _explain(error)
    return {"input": call, "expected": _show(expected), "came": came, "advice": advice}


def _matches(value: Any, expected: Any) -> bool:
    if isinstance(expected, tuple):
        paired = isinstance(value, tuple | list) and len(value) == len(expected)
        return paired and all(map(_matches, value, expected))
    with suppress(TypeError, ValueError):
        same_shape = np.shape(value) == np.shape(expected)
        return same_shape and np.allclose(value, expected, rtol=1e-6, atol=1e-20)
    return False


def _show(value: Any) -> str:
    if isinstance(value, tuple):
        return f"({', '.join(map(_show, value))})"[:MAX_SHOWN]
    if isinstance(value, np.ndarray | np.generic | float):
        return np.array2string(np.asarray(value), precision=6, separator=", ", threshold=30)
    return repr(value)[:MAX_SHOWN]


def _explain(error: BaseException) -> str:
    """The traceback, cut down to the reader's own lines."""
    frames = [
        frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename == FILE
    ]
    places = [(frame.lineno, frame.line) for frame in frames[-5:]]
    message = str(error)
    if isinstance(error, SyntaxError):
        places, message = [*places, (error.lineno, (error.text or "").strip())], error.msg
    if isinstance(error, ModuleNotFoundError):
        message += ". This page has NumPy and boundaries; for more, use the lesson's notebook."
    lines = [f"Line {number}: {text}"[:MAX_SHOWN] for number, text in places]
    return "\n".join([*lines, f"{type(error).__name__}: {message[:MAX_SHOWN]}"])


def _picture(model: Any, X: Any, y: Any, threshold: float) -> dict[str, Any]:
    model.predict(X, threshold)  # refuses what cannot be drawn
    parts = {"w": model.w.tolist(), "b": model.b, "powers": model.powers.tolist()}
    return {"model": parts, "X": X.tolist(), "y": y.tolist(), "threshold": float(threshold)}


@contextmanager
def _isolated() -> Iterator[None]:
    """Afterwards, undo what the code did to the modules and settings that the next run shares."""
    course = [module for name, module in sys.modules.items() if name.startswith("boundaries")]
    saved = [(vars(module), dict(vars(module))) for module in [builtins, math, np, *course]]
    try:
        # NumPy in a browser cannot notice an overflow, so it notices none here either.
        with np.printoptions(), np.errstate(all="ignore"), warnings.catch_warnings():
            yield
    finally:
        for names, before in saved:
            names.update(before)
            for added in names.keys() - before.keys():
                if not isinstance(names[added], ModuleType):  # NumPy loads some parts late
                    del names[added]
