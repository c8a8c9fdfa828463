import os
import re

import pytest
from filelock import FileLock

from lessonkit.browser import npm
from tests.serving import ROOT
from tests.support import LESSONS, SmallCourse, build_course, jupyter, unavailable

KNOWN = (ROOT / "tests/course/nav.yml").read_text("utf-8")
ADDED = [f"lessons/{page.name}" for page in LESSONS if f"lessons/{page.name}" not in KNOWN]
NAV = re.sub("(?m)^  - Practice:", rf"  - Added: {ADDED}\n\g<0>" if ADDED else r"\g<0>", KNOWN)


def pytest_collection_modifyitems(items):
    """The longest test starts first, so that no worker waits for it at the end."""
    items.sort(key=lambda item: item.path.name != "test_installing.py")


def built(tmp_path_factory, name, **settings):
    """The whole course from a strict build. Workers share one."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    failure = shared / f"{name}.failure"
    with FileLock(shared / f"{name}.lock"):
        if not failure.exists():
            done = build_course(shared / name, NAV, **settings)
            failure.write_text(done.stdout if done.returncode else "")
    if said := failure.read_text():
        pytest.fail(f"The course does not build:\n{said}", pytrace=False)
    return shared / name


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    return built(tmp_path_factory, "site", SOLUTIONS="true")


@pytest.fixture(scope="session")
def bare_site(tmp_path_factory, site):
    """The course without its solutions. It follows `site`, so that no snippet runs again."""
    return built(tmp_path_factory, "bare", SOLUTIONS="false")


@pytest.fixture
def runtime():
    if not npm.esbuild(ROOT):
        unavailable("Install npm and run `make runtime`, to test Python in the page.")


@pytest.fixture(scope="module")
def execute():
    with jupyter() as running:
        yield running


@pytest.fixture
def course(tmp_path):
    return SmallCourse(tmp_path / "my café course")
