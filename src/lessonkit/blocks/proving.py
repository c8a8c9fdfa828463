"""Proving an exercise sound, in its run. For a site with no solutions, its checks are also sealed:
they hold results in place of the solution's code."""

import pickle
import re
import zlib
from base64 import b64encode
from contextlib import chdir
from io import BytesIO
from pathlib import Path
from typing import Any

import numpy as np

from lessonkit import excerpt, lab
from lessonkit.browser.grader.exercise import Exercise
from lessonkit.browser.grader.marking import prove
from lessonkit.browser.grader.program import names_for
from lessonkit.browser.grader.sandbox import isolated, silently
from lessonkit.browser.grader.steps import Step

GIVE_IT_AWAY = {"CASES", "EARLIER", "MISTAKES"}


class _AnyNumPy(pickle.Pickler):
    """NumPy's own pickles name private modules, which another version may not have."""

    def reducer_override(self, value: Any) -> Any:
        if isinstance(value, np.generic):
            return type(value.item()), (value.item(),)
        if isinstance(value, np.ndarray) and not value.dtype.hasobject:
            return np.ndarray, (value.shape, value.dtype.str, bytearray(value.tobytes()))
        return NotImplemented


def prove_and_seal(path: Path, _: Any, in_a_lab: Any) -> str:
    files = (path.with_stem(stem) for stem in lab.FILES)
    starter, solution, checks = (file.read_text("utf-8-sig") for file in files)
    folder, steps, checks = in_a_lab or (path.parent, [], checks)
    with chdir(folder):
        earlier = [Step(*step) for step in steps]
        names = names_for(starter, earlier, checks) | names_for(solution, earlier, checks)
        prove(starter, solution, checks, names)
    return seal(checks, solution)


def seal(checks: str, solution: str) -> str:
    """Checks that need no solution, or "" if a case holds something that cannot be stored."""
    with isolated(silently):
        cases = Exercise(checks, solution).cases
    try:
        _AnyNumPy(stored := BytesIO(), protocol=4).dump(list(map(tuple, cases)))
    except (pickle.PicklingError, AttributeError, TypeError):
        return ""
    needed = {"UNCHANGED", "essence", "picture"}
    needed |= {*re.findall(r"\w+", " ".join(case.call for case in cases))}
    packed = b64encode(zlib.compress(stored.getvalue())).decode()
    return f"{excerpt.only(needed, checks, GIVE_IT_AWAY)}\nSEALED = {packed!r}\n"
