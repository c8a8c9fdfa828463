import json
import re
import subprocess
import sysconfig
import venv
import zipfile
from pathlib import Path

import nbformat
import pytest

from lessonkit.browser import wheel
from lessonkit.cache import package_files
from tests.serving import ROOT, served
from tests.support import DOCS, LABS, LESSONS, mark, snippet, soup, url_of

MARKUP = re.compile(r"(?m)^\s*(///|!!!)|\{\{ ?\w+\.[a-z]|\]\((?!https?:)|\{ ?\.|- \[[ x]\]")


@pytest.mark.slow
@pytest.mark.xdist_group("notebooks")
@pytest.mark.parametrize("page", [*LESSONS, *LABS, DOCS / "plot-clinic.md"], ids=url_of)
def test_the_notebook_runs_in_an_empty_folder(site, page, tmp_path, execute):
    html = (site / url_of(page) / "index.html").read_text("utf-8")
    assert f'href="{page.stem}.ipynb" download' in html
    notebook = nbformat.read(site / url_of(page) / f"{page.stem}.ipynb", 4)
    nbformat.validate(notebook)
    for cell in notebook.cells:
        assert cell.cell_type == "code" or not MARKUP.search(cell.source), cell.source

    tasks = [cell for cell in notebook.cells if cell.source.startswith("%%exercise")]
    assert len(tasks) == html.count('class="exercise"')
    expected = []
    for task in tasks:  # the starter as it stands, and then the solution
        magic, starter = task.source.split("\n", 1)
        folder = ROOT / "snippets" / magic.split()[1]
        solution = (folder / "solution.py").read_text("utf-8")
        solved = nbformat.v4.new_code_cell(f"{magic}\n{solution}")
        notebook.cells.insert(notebook.cells.index(task) + 1, solved)
        expected += [(task, mark(folder, starter)), (solved, mark(folder, solution))]

    execute(notebook, tmp_path)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    figures = html.count('"only-light"') - html.count('class="quiz sketch"')
    figures += sum("picture" in report for _, report in expected)
    assert sum("image/png" in o.get("data", {}) for o in outputs) == figures
    for cell, report in expected:
        printed = "".join(output.get("text", "") for output in cell.outputs)
        assert report["verdict"] in printed
        assert all(f"{title}:" in printed for title in report.get("facts", {}))
    printed = "".join(output.get("text", "") for output in outputs)
    for shown in soup(site / url_of(page)).select("samp"):  # which an exercise's names could spoil
        assert shown.text in printed
    assert not [output for output in outputs if output.get("name") == "stderr"]


@pytest.mark.parametrize(
    ("name", "installed"),
    [
        ("labs/scikit-learn/scikit-learn", {"pandas", "scikit-learn"}),
        ("lessons/beyond-two/beyond-two", {"scikit-learn"}),
        ("lessons/sigmoid/sigmoid", set()),
    ],
)
def test_the_first_cell_installs_the_other_libraries_that_are_imported(site, name, installed):
    first = nbformat.read(site / f"{name}.ipynb", 4).cells[0].source
    assert set(re.findall(r"%pip install --quiet ([\w-]+)$", first, re.MULTILINE)) == installed


def test_the_published_wheel_holds_the_package_that_the_tests_check(site):
    with zipfile.ZipFile(site / wheel.PATH) as archive:
        for name, content in package_files("boundaries").items():
            assert archive.read(f"boundaries/{name}") == content


@pytest.mark.slow
def test_where_the_package_is_missing_the_first_cell_installs_it(course, tmp_path):
    """An environment with the libraries but not the course, like Colab's."""
    venv.create(tmp_path / "env", with_pip=True)
    python = tmp_path / "env/bin/python"
    libraries = tmp_path / "libraries"
    libraries.mkdir()
    for entry in Path(sysconfig.get_path("purelib")).iterdir():
        if "decision_boundaries" not in entry.name:
            (libraries / entry.name).symlink_to(entry)
    (next((tmp_path / "env/lib").glob("*/site-packages")) / "more.pth").write_text(str(libraries))
    assert subprocess.run([python, "-c", "import boundaries"], capture_output=True).returncode

    with served(course.root / "site") as url:
        course.configure(f"site_url: {url}")
        code = "import boundaries as bd, helper\nprint(bd.sigmoid(helper.z), bd.__file__)"
        files = {"snippets/s.py": code, "snippets/helper.py": "z = 0"}
        course.build(files | {"docs/lessons/one.md": "# One\n\n" + snippet("s.py")})
        (folder := tmp_path / "empty").mkdir()
        notebook = json.loads((course.root / "site/lessons/one/one.ipynb").read_text())
        cells = [
            "".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"
        ]
        (folder / "cells.ipy").write_text("\n".join(cells))
        printed = subprocess.check_output(
            [python, "-m", "IPython", "cells.ipy"], cwd=folder, text=True
        )
    assert f"0.5 {tmp_path / 'env'}" in printed
