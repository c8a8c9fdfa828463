"""An exercise's cases, and what a piece of code makes of each.

docs/contributing.md describes what `checks.py` may define.
"""

import io
import pickle
import zlib
from base64 import b64decode
from contextlib import redirect_stdout
from copy import deepcopy
from functools import lru_cache
from typing import Any, NamedTuple

import numpy as np

from .comparing import misfit, same
from .sandbox import Names
from .steps import definitions, free

SIZES = (1, 2, 3, 4, 5, 8, 20, 50)
FROM_THE_SOLUTION = ...  # in place of an expected value


class Case(NamedTuple):
    call: str
    inputs: Names
    expected: Any
    remark: str = ""  # what the case is there to show


class Raised(NamedTuple):
    """The outcome of a case that ended in an error."""

    error: BaseException


class Exercise:
    def __init__(self, checks: str, solution: str) -> None:
        self.checks, self.solution = checks, solution
        self.given: Names = {}
        self.loaded: dict[str, Names] = {}
        exec(checks, self.given)
        if sealed := self.given.get("SEALED"):  # the build has worked out every case
            self.cases = [Case(*case) for case in pickle.loads(zlib.decompress(b64decode(sealed)))]
            return
        if any(len(case) != 3 for case in self.given.get("CASES") or [()]):
            raise ValueError("CASES must be a list of (expression, expected value, remark).")
        self.cases = [self._case(*case) for case in self.given["CASES"]]
        if "inputs" in self.given:
            random = np.random.default_rng(0)  # the same answer always gets the same mark
            for size in self.given.get("SIZES", SIZES):
                self.cases.append(self._case(self.given["inputs"](random, size), FROM_THE_SOLUTION))
        for i, case in enumerate(self.cases):
            if case.expected is FROM_THE_SOLUTION:
                if isinstance(expected := self.known(solution, i), Raised):
                    raise ValueError(f"solution.py must pass, but: {expected.error!r}")
                self.cases[i] = case._replace(expected=expected)

    def _case(self, asked: str | Names, expected: Any, remark: str = "") -> Case:
        if isinstance(asked, str):
            return Case(asked, {}, expected, remark)
        if "CALL" not in self.given:
            raise ValueError('Say how to use the inputs, as in CALL = "odds(p)".')
        inputs = {name: _typed(name, value) for name, value in asked.items()}
        return Case(self.given["CALL"], inputs, expected, remark)

    def outcome(self, names: Names, case: Case) -> Any:
        """The value of the case's expression among these names, or else `Raised`."""
        inputs = deepcopy(case.inputs)
        try:
            value = eval(case.call, names | self.given | inputs)
            for name in self.given.get("UNCHANGED", ()):
                if not np.array_equal(inputs[name], case.inputs[name]):
                    raise ValueError(f"Your function changed {name}, which its caller still needs.")
            return value
        except BaseException as error:
            return Raised(error)

    def known(self, code: str, index: int) -> Any:
        """The outcome of a case for the author's own code. Later runs reuse it."""
        outcomes = _outcomes(code, self.checks)
        if index not in outcomes:
            with redirect_stdout(io.StringIO()):
                if code not in self.loaded:
                    # In a lab, its last lines may try it on the lab's own names and files.
                    earlier = self.given.get("EARLIER")
                    asked = {
                        name for case in self.cases for name in free(case.call) - {*case.inputs}
                    }
                    whole = code if earlier is None else f"{earlier}\n{definitions(code, *asked)}"
                    exec(whole, self.loaded.setdefault(code, {}))
                outcomes[index] = self.outcome(self.loaded[code], self.cases[index])
        return outcomes[index]

    def essence(self, value: Any) -> Any:
        """The part of a result that the task asks for."""
        return self.given["essence"](value) if "essence" in self.given else value

    def agree(self, one: Any, other: Any) -> bool:
        """Whether two outcomes are the same result, or the same kind of error."""
        if isinstance(one, Raised) and isinstance(other, Raised):
            return _kind(one.error) == _kind(other.error)
        if isinstance(one, Raised) or isinstance(other, Raised) or misfit(one, other):
            return False
        try:
            return same(self.essence(one), self.essence(other))
        except (AttributeError, TypeError):  # both are of a type that `essence` does not expect
            return same(one, other)

    def mistakes(self) -> list[tuple[str, str]]:
        """Each known mistake as code, with its advice."""
        found = []
        for right, wrong, advice in self.given.get("MISTAKES", []):
            if right not in self.solution:
                raise ValueError(f"MISTAKES replaces '{right}', which is not in solution.py.")
            found.append((self.solution.replace(right, wrong), advice))
        return found


def _kind(error: BaseException) -> tuple[type, list[str]]:
    """Its type and its first word, which tell a failed reshape from a failed product."""
    return type(error), str(error).split()[:1]


def _typed(name: str, value: Any) -> Any:
    """An input as the course's data sets would give it: labels as integers, numbers as floats."""
    if not isinstance(value, list | np.ndarray):
        return value
    if np.asarray(value).dtype.kind == "U":
        return np.asarray(value)
    array = np.array(value, float)
    are_labels = name.partition("_")[0] == "y" and not (array % 1).any()
    return array.astype(np.int64) if are_labels else array


@lru_cache(maxsize=64)
def _outcomes(code: str, checks: str) -> dict[int, Any]:
    return {}
