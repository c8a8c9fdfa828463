"""The workflow's step that publishes the notebooks, against a repository on this machine."""

import os
import subprocess

import yaml

from lessonkit.course import NOTEBOOKS
from tests.serving import ROOT

JOBS = yaml.safe_load((ROOT / ".github/workflows/course.yml").read_text("utf-8"))["jobs"]


def git(folder, *arguments):
    who = ["-c", "user.name=Test", "-c", "user.email=test@localhost"]
    return subprocess.check_output(["git", "-C", folder, *who, *arguments], text=True).split()


def test_only_the_notebooks_job_can_write_to_the_repository():
    writers = [
        n for n, job in JOBS.items() if job.get("permissions", {}).get("contents") == "write"
    ]
    assert writers == ["notebooks"] and JOBS["notebooks"]["needs"] == "deploy"


def test_the_branch_holds_the_newest_notebooks_and_no_earlier_ones(tmp_path):
    (remote := tmp_path / "remote").mkdir()
    git(remote, "init", "--quiet", "--initial-branch", "main")
    commits = []

    def publish(run, content, commit):
        (folder := tmp_path / run / "lessons/one").mkdir(parents=True)
        (folder / "one.ipynb").write_text(content)
        given = {"REMOTE": str(remote), "GITHUB_SHA": commit, "GIT_CONFIG_GLOBAL": os.devnull}
        step = ["bash", "-ec", JOBS["notebooks"]["steps"][-1]["run"]]
        subprocess.run(step, cwd=tmp_path / run, env=os.environ | given, check=True)
        return git(remote, "show", f"{NOTEBOOKS}:lessons/one/one.ipynb")

    for content in ("solutions", "none"):
        git(remote, "commit", "--quiet", "--allow-empty", "--message", content)
        commits += git(remote, "rev-parse", "main")
        assert publish(content, content, commits[-1]) == [content]
    assert publish("again", "solutions", commits[0]) == ["none"]  # an old run, run again
    assert git(remote, "rev-list", "--count", NOTEBOOKS) == ["1"]
