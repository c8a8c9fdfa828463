"""How long a build takes."""

import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from benchmarks.common import BUILD, QUIET, Row, copy_course
from lessonkit.blocks import BLOCKS
from lessonkit.read import read


def measure() -> Iterator[Row]:
    with TemporaryDirectory() as folder:
        root = copy_course(Path(folder).resolve())
        alone, count = each_snippet_alone(root)
        cold, memory = build(root)
        baseline = f"{count} `python` processes, {alone:.0f} s"
        yield Row(
            "Cold build",
            f"{cold:.0f} s",
            baseline,
            cold / alone,
            "at most 0.4 of it",
            cold <= 0.4 * alone,
        )
        yield Row("Its memory", f"{memory:.0f} MB", "", None, "under 1,000 MB", memory < 1000)

        multiply_lessons(root, 10)
        shutil.rmtree(root / ".cache/lessonkit")
        large, _ = build(root)
        what, holds = "Cold build of ten times the lessons", large <= 11 * cold
        yield Row(
            what, f"{large:.0f} s", f"cold, {cold:.0f} s", large / cold, "at most 11 times", holds
        )


def each_snippet_alone(root: Path) -> tuple[float, int]:
    """The seconds that the snippets take one after another, and their number."""
    pages = (read(path.name, path.read_bytes()) for path in (root / "docs").rglob("*.md"))
    nodes = (node for page in pages for node in page.directives if node.attrs.name in BLOCKS)
    names = {f"snippets/{n}" for node in nodes if (n := BLOCKS[node.attrs.name].runs(node.text))}
    start, environment = time.perf_counter(), QUIET | {"MPLBACKEND": "agg"}
    for name in names:
        subprocess.run(
            [sys.executable, root / name], env=environment, capture_output=True, check=True
        )
    return time.perf_counter() - start, len(names)


def build(root: Path) -> tuple[float, float]:
    """The seconds of a build, and the peak MB of all its processes, counting shared pages once."""
    start, peak = time.perf_counter(), 0
    with subprocess.Popen(BUILD, cwd=root, env=QUIET, stderr=subprocess.DEVNULL) as process:
        while process.poll() is None:
            with suppress(psutil.Error):  # one of them has just ended
                top = psutil.Process(process.pid)
                family = [top, *top.children(recursive=True)]
                peak = max(peak, sum(member.memory_full_info().pss for member in family))
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.25)
    if process.returncode:
        sys.exit("The build failed.")
    return time.perf_counter() - start, peak / 1e6


def multiply_lessons(root: Path, times: int) -> None:
    """Copy each lesson with its snippets, and list the copies in the navigation."""
    settings = (root / "mkdocs.yml").read_text("utf-8")
    for page in list((root / "docs/lessons").glob("*.md")):
        for name in (f"{page.stem}-{copy}" for copy in range(1, times)):
            shutil.copytree(root / "snippets" / page.stem, root / "snippets" / name)
            text = re.sub(rf"(?<=[|:] ){page.stem}/", f"{name}/", page.read_text("utf-8"))
            page.with_stem(name).write_text(text, "utf-8")
            settings = re.sub(
                rf"(?m)^(.*lessons/){page.name}$", rf"\g<0>\n\g<1>{name}.md", settings
            )
    (root / "mkdocs.yml").write_text(settings, "utf-8")
