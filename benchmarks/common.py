"""A row of the report, and the timing and building that the benchmarks share."""

import os
import shutil
import sys
from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

from tests.serving import ROOT

BUILD = [sys.executable, "-m", "mkdocs", "build"]
# With an address, a build also draws the previews, as the published one does.
QUIET = os.environ | {"NO_MKDOCS_2_WARNING": "1", "SITE_URL": "http://localhost/"}


class Row(NamedTuple):
    what: str
    ours: str
    baseline: str = ""
    ratio: float | None = None  # of ours to the baseline
    limit: str = ""  # that the course holds itself to, if any
    holds: bool = True


def race(*runners: Callable[[], object], rounds: int) -> list[float]:
    """The median milliseconds of each. They take turns, after one round to warm up."""
    times: list[list[float]] = [[] for _ in runners]
    for _ in range(rounds + 1):
        for runner, own in zip(runners, times, strict=True):
            start = perf_counter()
            runner()
            own.append(1000 * (perf_counter() - start))
    return [median(own[1:]) for own in times]


def copy_course(folder: Path) -> Path:
    """A copy of the course with the runtime fetched, but no result cached."""
    for name in ("docs", "snippets", "overrides", ".cache/runtime"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    (folder / ".cache/npm").symlink_to(ROOT / ".cache/npm")
    shutil.copy(ROOT / "mkdocs.yml", folder)
    return folder
