"""What several test files know about the course, and a small course to experiment on."""

import io
import json
import logging
import os
import re
import shutil
import subprocess
import sys
import time
import tomllib
from contextlib import chdir, contextmanager, suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest
from bs4 import BeautifulSoup
from mkdocs.commands.build import build
from mkdocs.config import load_config
from mkdocs.exceptions import Abort
from nbclient import NotebookClient
from nbformat.v4 import new_code_cell, new_notebook
from traitlets.config import Config

from lessonkit import lab
from lessonkit.browser.grader import marking, program
from lessonkit.browser.grader.sandbox import silently
from lessonkit.course import Site, Source
from lessonkit.read import read
from tests.serving import ROOT

DOCS = ROOT / "docs"
LESSONS = sorted((DOCS / "lessons").glob("*.md"))
LABS = sorted(path for path in (DOCS / "labs").iterdir() if path.suffix in (".py", ".ipynb"))
EXERCISES = sorted(path.parent for path in (ROOT / "snippets").rglob("checks.py"))
PUBLISHED = (ROOT / "tests/course/saved_names.txt").read_text().split()
PAGES = sorted(DOCS.rglob("*.md"))


def url_of(path):
    return (path.relative_to(DOCS).with_suffix("").as_posix() + "/").removesuffix("index/")


@cache
def soup(folder):
    """A built page, which no test may change."""
    return BeautifulSoup((folder / "index.html").read_bytes(), "html.parser")


def title(site, lesson):
    """A lesson's heading, with its number."""
    return soup(site / "lessons" / lesson).h1.text.removesuffix("¶")


def tree(page):
    return read(page.relative_to(ROOT).as_posix(), page.read_bytes())


def blocks(name):
    """Each block of that name in the course, with its page."""
    return [(page, node) for page in PAGES + LABS for node in tree(page).blocks(name)]


def answers(folder):
    """An exercise's right and wrong answers. A new exercise may have none yet."""
    path = ROOT / "tests/course/answers" / f"{folder.name}.toml"
    kept = tomllib.loads(path.read_text("utf-8")) if path.exists() else {}
    return {"right": [], "wrong": []} | kept


@cache
def lab_parts(page):
    """A lab's cells and exercises, in order."""
    site = Site(**dict.fromkeys(Site.__annotations__) | {"root": ROOT, "docs": DOCS})
    return list(lab.parts(Source(site, page.relative_to(DOCS).as_posix(), tree(page))).values())


@cache
def setting(folder):
    """An exercise's checks and solution as its page has them, and what a lab defines for it."""
    checks, solution = ((folder / f"{n}.py").read_text("utf-8-sig") for n in ("checks", "solution"))
    for page in LABS:
        parts = lab_parts(page)
        for i in (i for i, part in enumerate(parts) if ROOT / "snippets" / part.name == folder):
            above = [part.step for part in parts[:i]]
            called = ", ".join(name for step in above if step.checks for name in step.gives)
            with chdir(page.parent):
                names = program.names_for(f"{solution}\n[{called}]", above, checks)
            return parts[i].step.checks, solution, names
    return checks, solution, {}


def mark(folder, code, sealed=""):
    """The report on an answer. `sealed` are the checks of a site with no solutions."""
    checks, solution, names = setting(folder)
    with chdir(DOCS / "labs"):
        return marking.run(
            code, sealed or checks, "" if sealed else solution, silently, dict(names)
        )


def unavailable(reason):
    """Skip for want of a tool, which CI must have."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def eventually(condition, instead=str):
    """What the condition returns, once that is true. Only a failing test waits for long."""
    for _ in range(1200):
        with suppress(OSError):
            if found := condition():
                return found
        time.sleep(0.1)
    pytest.fail(f"It never happened. {instead()}")


def mkdocs(*arguments, cwd, python=sys.executable, given=None, **environment):
    """The finished command, with all that it printed as `stdout`."""
    return subprocess.run(
        [python, "-m", "mkdocs", *map(str, arguments)],
        cwd=cwd,
        input=given,
        env=os.environ | {"NO_MKDOCS_2_WARNING": "1"} | environment,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def build_course(folder, nav=None, **environment):
    """The real course, with another `nav` if one is given, and with earlier results reused."""
    settings = (ROOT / "mkdocs.yml").read_text("utf-8")
    settings = settings.replace("- lessonkit:\n", "- lessonkit:\n      reuse: true\n")
    return mkdocs(
        *("build", "--strict", "--config-file", "-", "--site-dir", folder),
        cwd=ROOT,
        given=re.sub(r"(?ms)^nav:.*?(?=^\w|\Z)", lambda own: nav or own[0], settings),
        SITE_URL="http://localhost/course/",
        REPO_URL="https://github.com/OWNER/source",
        EDIT_URI="edit/main/docs/",
        **environment,
    )


# Nothing that one notebook defined, imported from the course, or set is there for the next.
AFRESH = """%reset -f
def _afresh(folder):
    import os, sys
    os.chdir(folder)
    for name in [name for name in sys.modules if name.startswith(("grader", "boundaries"))]:
        del sys.modules[name]
    sys.path[:] = [entry for entry in sys.path if not os.path.isdir(entry + "/grader")]
    get_ipython().magics_manager.magics["cell"].pop("exercise", None)
    if "matplotlib" in sys.modules:
        sys.modules["matplotlib"].rc_file_defaults()
        sys.modules["matplotlib"].interactive(True)
_afresh({!r})
%config InlineBackend.print_figure_kwargs = dict(bbox_inches=None, dpi=30)"""


@contextmanager
def jupyter():
    """What runs a notebook in a folder. Its one kernel takes no port that another test may want."""
    with TemporaryDirectory() as sockets:
        config = Config({"KernelManager": {"transport": "ipc", "ip": f"{sockets}/kernel"}})
        client = NotebookClient(new_notebook(), config=config)

        def execute(notebook, folder):
            client.nb = new_notebook(cells=[new_code_cell(AFRESH.format(str(folder)))])
            client.nb.cells += notebook.cells
            for number, cell in enumerate(client.nb.cells):
                client.execute_cell(cell, number)
            return notebook

        with client.setup_kernel(env={k: v for k, v in os.environ.items() if k != "MPLBACKEND"}):
            yield execute


def snippet(path, text=""):
    return f"/// snippet | {path}\n{text}\n///\n"


class SmallCourse:
    """The real course's settings, around whatever pages a test writes."""

    def __init__(self, root):
        self.root, self.theme = Path(root), {"name": None, "custom_dir": "theme"}
        settings = (ROOT / "mkdocs.yml").read_text("utf-8")
        self.settings = settings[settings.index("markdown_extensions:") : settings.index("\nnav:")]
        self.configure()
        self.write({"theme/main.html": "{{ page.content }}", "docs/index.md": "# Home\n"})

    def dress(self, with_npm=False):
        """Give it the real theme, from the next `configure` on."""
        self.theme = {"name": "material", "custom_dir": str(ROOT / "overrides"), "font": False}
        shutil.copytree(DOCS / "assets", self.root / "docs/assets")
        for name in ("npm", "runtime") if with_npm else ():
            (self.root / ".cache").mkdir(exist_ok=True)
            (self.root / ".cache" / name).symlink_to(ROOT / ".cache" / name)
        self.configure()

    def configure(self, more="", limit=60, **options):
        start = f"site_name: Small\ntheme: {json.dumps(self.theme)}\n"
        plugins = f"plugins: [lessonkit: {json.dumps({'time_limit': limit} | options)}]\n"
        self.write({"mkdocs.yml": f"{start}{plugins}{self.settings}\n{more}"})

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(
                content.encode() if isinstance(content, str) else content
            )

    def attempt(self, files=None, command="build"):
        """Whether a strict build passes, and its complaints. With no command, it is a rebuild."""
        self.write(files or {})
        heard = logging.StreamHandler(io.StringIO())
        heard.setLevel(logging.WARNING)
        logging.getLogger("mkdocs").addHandler(heard)
        try:
            config = load_config(str(self.root / "mkdocs.yml"), strict=True)
            if command:
                config.plugins.on_startup(command=command, dirty=False)
            build(config)
        except Abort:
            return False, heard.stream.getvalue()
        finally:
            logging.getLogger("mkdocs").removeHandler(heard)
        return True, heard.stream.getvalue()

    def fails(self, files=None):
        """What a build said as it failed."""
        passed, said = self.attempt(files)
        assert not passed and "Traceback" not in said, said
        return said

    def build(self, files=None, command="build"):
        """The home page of a build that passed."""
        passed, said = self.attempt(files, command)
        assert passed, said
        return self.page("")

    def files(self):
        site = self.root / "site"
        return {p.relative_to(site): p.read_bytes() for p in site.rglob("*") if p.is_file()}

    def page(self, url):
        return BeautifulSoup((self.root / "site" / url / "index.html").read_bytes(), "html.parser")
