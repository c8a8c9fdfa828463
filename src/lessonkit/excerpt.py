"""The part of a script that some of its names need."""

import ast
import re
from collections.abc import Set


def only(needed: set[str], code: str, banned: Set[str] = frozenset()) -> str:
    """The code, less the definitions that are not needed and the statements with a banned name."""
    every = ast.parse(code).body
    kept = [part for part in every if not _variables(part) & banned]
    while True:
        used = needed.union(*(_variables(part, ast.Load) for part in kept))
        if not (unused := [p for p in kept if _defines(p) and not _defines(p) & used]):
            break
        kept = [part for part in kept if part not in unused]
    # A statement takes with it the comments above it.
    lines, ends = code.splitlines(keepends=True), [0, *(part.end_lineno for part in every)]
    texts = ("".join(lines[ends[i] : ends[i + 1]]) for i, p in enumerate(every) if p in kept)
    return re.sub(r"^\n+", "", "".join(texts))


def _defines(statement: ast.stmt) -> set[str]:
    if isinstance(statement, ast.FunctionDef):
        return {statement.name}
    return _variables(statement, ast.Store) if isinstance(statement, ast.Assign) else set()


def _variables(tree: ast.AST, use: type[ast.expr_context] = ast.expr_context) -> set[str]:
    return {n.id for n in ast.walk(tree) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}
