"""What code imports, and so whether it can run in the page."""

import ast
import re
import sys
from functools import lru_cache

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


def runs_in_a_browser(code: str) -> bool:
    return imports(code) <= IN_A_BROWSER
