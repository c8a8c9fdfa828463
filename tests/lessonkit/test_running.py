"""Runs are kept apart, end when they should, and leave nothing behind."""

import signal
import socket
import subprocess
import sys
from urllib.request import urlopen

import psutil
import pytest

from tests.support import eventually, snippet

SLEEPER = """import subprocess, sys
child = subprocess.Popen([sys.executable, "-c", "import time; time.sleep(600)"])
with open("pid", "w") as file:
    file.write(str(child.pid))
"""
ENDLESS_POOL = """import multiprocessing, os
def spin(_):
    with open("pid", "w") as file:
        file.write(str(os.getpid()))
    while True: pass
multiprocessing.get_context("fork").Pool(1).map(spin, [1])
"""
LAB = "# %% [markdown]\n# # Lab\n\n# %%\nx = 1\n\n# %%\n"


def has_ended(pid_file):
    try:
        return psutil.Process(int(pid_file.read_text())).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_an_endless_loop_in_a_pool_meets_the_time_limit(course):
    course.configure(limit=2)
    said = course.fails({"docs/index.md": snippet("s.py"), "snippets/s.py": ENDLESS_POOL})
    assert "docs/index.md, line 1: snippets/s.py, line 6: it ran past the limit of 2 s" in said
    eventually(lambda: has_ended(course.root / "snippets/pid"))


def test_a_child_ends_with_its_snippet_or_its_lab(course):
    files = {"snippets/s.py": SLEEPER, "docs/labs/lab.py": LAB + SLEEPER}
    course.build(files | {"docs/index.md": snippet("s.py")})
    for folder in ("snippets", "docs/labs"):
        eventually(lambda folder=folder: has_ended(course.root / folder / "pid"))


@pytest.mark.parametrize("ending", [signal.SIGTERM, signal.SIGKILL])
def test_an_interrupted_build_ends_its_runs_and_keeps_what_had_finished(course, ending):
    # In a folder of its own: a new file beside a snippet could be a module, so it would run again.
    files = {"snippets/own/kept.py": "import time\nprint(time.time_ns())"}
    files["snippets/slow.py"] = SLEEPER + "child.wait()"
    course.write(files | {"docs/index.md": snippet("own/kept.py") + snippet("slow.py")})
    cache, pid = course.root / ".cache/lessonkit", course.root / "snippets/pid"
    with subprocess.Popen([sys.executable, "-m", "mkdocs", "build"], cwd=course.root) as build:
        (kept,) = eventually(lambda: pid.read_text() and list(cache.glob("?" * 64)))
        build.send_signal(ending)
    eventually(lambda: has_ended(pid))
    stored = kept.read_text()
    course.configure(reuse=True)
    first, second = course.build({"snippets/slow.py": "print('whole')"}).select("samp")
    assert first.text in stored and second.text == "whole"


def test_settings_never_reach_another_snippet(course):
    code = """import matplotlib as mpl, numpy as np
print(mpl.rcParams["font.size"], np.array([1 / 3]), np.geterr()["over"])
mpl.rcParams["font.size"] = 30
np.set_printoptions(precision=1)
np.seterr(over="ignore")
"""
    files = {f"snippets/s{i}.py": code for i in range(6)}
    files["docs/index.md"] = "\n".join(snippet(f"s{i}.py") for i in range(6))
    printed = [output.get_text() for output in course.build(files).select("samp")]
    assert printed == ["10.0 [0.33333333] warn"] * 6


def test_serve_shows_a_mistake_and_recovers(course):
    with socket.create_server(("127.0.0.1", 0)) as free:
        address = f"127.0.0.1:{free.getsockname()[1]}"

    def shows(text):
        return lambda: text in urlopen(f"http://{address}/", timeout=60).read().decode()

    course.write({"docs/index.md": snippet("s.py"), "snippets/s.py": "import helper"})
    course.write({"data/rows.txt": "old rows"})
    course.write({"snippets/helper.py": "import time\nopen('begun', 'w').close()\ntime.sleep(2)"})
    command = [sys.executable, "-m", "mkdocs", "serve", "--livereload", "--dev-addr", address]
    with subprocess.Popen(command, cwd=course.root) as server:
        try:
            eventually((course.root / "snippets/begun").exists)
            course.write({"snippets/helper.py": "1 / 0"})  # during the first build
            eventually(shows("snippets/s.py, line 1: ZeroDivisionError"))
            course.write({"snippets/helper.py": "print(open('../data/rows.txt').read())"})
            eventually(shows("old rows"))
            course.write({"data/rows.txt": "new rows"})
            eventually(shows("new rows"))
            course.write({"snippets/helper.py": "print(open('../new/rows.txt').read())"})
            eventually(shows("FileNotFoundError"))
            course.write({"new/rows.txt": "rows in a new folder"})
            eventually(shows("rows in a new folder"))
            course.write({"docs/index.md": r"$\fraq$"})
            eventually(shows("docs/index.md, line 1: The LaTeX"))
            course.write({"docs/index.md": "Whole again"})
            eventually(shows("Whole again"))
        finally:
            server.terminate()
