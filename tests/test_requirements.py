"""Every package that is imported is declared."""

import re
import sys
import tomllib
from importlib.metadata import packages_distributions

from lessonkit.browser.imports import imports
from tests.serving import ROOT


def test_each_import_is_named_in_pyproject():
    def tidy(requirement):
        return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")

    project = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    needs, extras = project["dependencies"], project["optional-dependencies"]
    providers, undeclared = packages_distributions(), set()
    for folders, allowed in [
        (["src/boundaries"], [*needs, "pandas", "polars"]),  # only for a table that is theirs
        (["src/lessonkit", "snippets", "docs"], needs + extras["site"] + extras["pdf"]),
        (["tests", "benchmarks"], needs + extras["site"] + extras["pdf"] + extras["dev"]),
    ]:
        for path in (path for folder in folders for path in (ROOT / folder).rglob("*.py")):
            own = {"boundaries", "lessonkit", "tests", "benchmarks", *sys.stdlib_module_names}
            for module in imports(path.read_text("utf-8-sig")) - own:
                names = set(map(tidy, providers.get(module, [])))
                if names and not names & set(map(tidy, allowed)):
                    undeclared.add((module, str(path.relative_to(ROOT))))
    assert not undeclared
