import os

import pytest
from filelock import FileLock

from tests.serving import ROOT
from tests.support import SmallCourse, mkdocs


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The whole course from a strict build, as the workflow makes it. Workers share one."""
    base = tmp_path_factory.getbasetemp()
    shared = base.parent if "PYTEST_XDIST_WORKER" in os.environ else base
    with FileLock(shared / "site.lock"):
        if not (shared / "failure").exists():
            done = mkdocs(
                *("build", "--strict", "--site-dir", shared / "site"),
                cwd=ROOT,
                SITE_URL="http://localhost/course/",
                REPO_URL="http://localhost/source",
                EDIT_URI="edit/main/docs/",
            )
            (shared / "failure").write_text(done.stdout if done.returncode else "")
    if failure := (shared / "failure").read_text():
        pytest.fail(f"The course does not build:\n{failure}", pytrace=False)
    return shared / "site"


@pytest.fixture
def course(tmp_path):
    return SmallCourse(tmp_path / "my café course")
