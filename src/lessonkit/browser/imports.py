"""What code imports, and so whether it can run in the page."""

import ast
import re
import sys
from functools import lru_cache

from lessonkit.browser.grader import SETTINGS

DRAWS = re.compile(r"(bd\.)?plot_(boundary|points)\(")
PASSED_OVER = {"style", "show"}  # as in grader/page.py
NOT_IN_A_BROWSER = {"multiprocessing", "socket", "sqlite3", "ssl", "subprocess", "threading"}
IN_A_BROWSER = {"numpy", "boundaries", *sys.stdlib_module_names} - NOT_IN_A_BROWSER


@lru_cache(maxsize=4096)
def imports(code: str) -> frozenset[str]:
    """The top-level modules. A line of IPython's own counts as none."""
    code = re.sub(r"(?m)^( *)(?:\w+ *= *)?(?:!(?!=)|%+(?=[a-z])).*", r"\1pass", code)
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, SyntaxWarning, ValueError):  # its run will say so
        return frozenset()
    modules = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    modules += [n.module or "" for n in nodes if isinstance(n, ast.ImportFrom)]
    return frozenset(module.partition(".")[0] for module in modules)


@lru_cache(maxsize=4096)
def runs_in_a_browser(code: str) -> bool:
    """Whether it needs only NumPy and `boundaries`, and of Matplotlib what the page passes over."""
    try:
        nodes = list(ast.walk(ast.parse(code)))
    except (SyntaxError, SyntaxWarning, ValueError):
        return False
    rest = re.sub(r"(?m)^import matplotlib\.pyplot as plt$", "", code)
    axes = {
        ast.unparse(node.targets[0])
        for node in nodes
        if isinstance(node, ast.Assign) and DRAWS.match(ast.unparse(node.value))
    }
    for node in nodes:
        if isinstance(node, ast.Attribute):
            owner = ast.unparse(node.value)
            is_axes = owner in axes or DRAWS.match(owner)
            if (owner == "plt" and node.attr not in PASSED_OVER) or (
                is_axes and node.attr != "set"
            ):
                return False
        is_set = isinstance(node, ast.Call) and getattr(node.func, "attr", "") == "set"
        if is_set and {each.arg for each in getattr(node, "keywords", ())} - {*SETTINGS, None}:
            return False
    return imports(rest) <= IN_A_BROWSER
