import subprocess
import sys

from lessonkit.browser import npm, pyodide
from lessonkit.cache import Cache

EXERCISE = {
    "docs/index.md": "/// exercise | task\nSet x.\n\nHint: It is 2.\n///\n",
    "snippets/task/starter.py": "x = 1",
    "snippets/task/solution.py": "x = 2",
    "snippets/task/checks.py": "CASES = [('x', 2, 'Two.')]",
}


def test_without_npm_one_line_says_so_and_exercises_are_text(course):
    command = [sys.executable, "-m", "lessonkit.runtime"]
    said = subprocess.check_output(command, cwd=course.root, env={"PATH": ""}, text=True)
    assert said.startswith("npm is not installed") and said.count("\n") == 1
    page = course.build(EXERCISE)
    assert [code.get_text() for code in page.select("code")] == ["x = 1\n", "x = 2\n"]
    assert not page.select("button, textarea, script")


def test_a_build_for_publishing_fails_without_the_runtime(course):
    course.configure(require_runtime=True)
    assert "make runtime" in course.fails()


def test_a_damaged_runtime_counts_as_missing(tmp_path, monkeypatch):
    monkeypatch.setattr(npm, "esbuild", lambda root: "esbuild")
    cache = Cache(tmp_path / ".cache/runtime")
    for name in pyodide.NAMES:
        cache.put(name, pyodide.KEY, b"content")
    assert pyodide.stored(tmp_path)["packages.xz"] == b"content"
    entry = next(cache.folder.iterdir())
    entry.write_bytes(entry.read_bytes()[:-1])
    assert pyodide.stored(tmp_path) == {}
