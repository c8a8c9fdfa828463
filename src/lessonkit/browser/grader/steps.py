"""A lab as one program: its steps, and which of the earlier ones a piece of code needs."""

import ast
import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from symtable import symtable
from typing import NamedTuple

FUNCTIONS = (ast.FunctionDef, ast.ClassDef)
IMPORTS = (ast.Import, ast.ImportFrom)


class Step(NamedTuple):
    """A cell passes on all that it defines, and an exercise only its functions."""

    label: str
    code: str
    tags: Sequence[str] = ()  # a cell's own, and "elsewhere" if the page cannot run it
    checks: str = ""  # only an exercise has these
    solution: str = ""
    solved: bool = True

    @property
    def gives(self) -> frozenset[str]:
        if self.checks:
            return functions(f"{self.code}\n{self.solution}")
        return _defined(self.code)

    @property
    def takes(self) -> frozenset[str]:
        if self.checks:
            return free(definitions(self.code)) | free(definitions(self.solution))
        return free(self.code)


def needed(code: str, earlier: Sequence[Step], checks: str = "") -> list[int]:
    """The places of the steps to run before the code. A name comes from the last that has it.

    An exercise, which is code with checks, never leans on a cell that gives an answer away.

    >>> cells = [Step("", code) for code in ["a = 1", "b = 2", "a = a + 1", "c = 3"]]
    >>> needed("c = 0\\nprint(a, c)", cells)
    [0, 2]
    """
    wanted, places = set(free(code)), []
    wanted |= set(re.findall(r"\banswer\.(\w+)", checks)) - _defined(code)  # for its picture
    for place, step in reversed(list(enumerate(earlier))):
        if wanted & step.gives and not (checks and "solution" in step.tags):
            places.append(place)
            wanted = wanted - step.gives | step.takes
    return places[::-1]


@lru_cache(maxsize=1024)
def functions(code: str) -> frozenset[str]:
    """The names of those that it defines, even if Python cannot read the rest."""
    return frozenset(re.findall(r"(?m)^(?:def|class) +(\w+)", code))


@lru_cache(maxsize=1024)
def free(code: str) -> frozenset[str]:
    """The names that the code uses before it has defined them."""
    found, bound, later = set[str](), set[str](), set[str]()
    for statement in _parsed(code):
        if isinstance(statement, FUNCTIONS):
            later |= _reads(statement)
        elif isinstance(statement, ast.For):  # which may use what an earlier line of it defines
            inside = free("\n".join(map(ast.unparse, statement.body))) - _binds(statement.target)
            found |= (inside | free(ast.unparse(statement.iter))) - bound
        else:
            found |= _reads(statement) - bound
        bound |= _binds(statement)
    return frozenset(found | (later - bound))


def borrowed(code: str) -> set[str]:
    """The names that its functions use, and are not given as arguments."""
    return {name for part in _parsed(code) if isinstance(part, FUNCTIONS) for name in _reads(part)}


@lru_cache(maxsize=1024)
def definitions(code: str, *wanted: str) -> str:
    """Its imports, its functions, any `wanted` names, and what those need, on their own lines."""
    every = _parsed(code)
    kept: list[ast.stmt] = [part for part in every if isinstance(part, IMPORTS + FUNCTIONS)]
    while True:
        used = set(wanted).union(*map(_reads, kept))
        if not (more := [part for part in every if part not in kept and _sets(part) & used]):
            break
        kept += more
    lines, start = code.split("\n"), 0
    for part in every:  # a statement takes with it the comments above it
        end = part.end_lineno or 0
        if part not in kept:
            lines[start:end] = [""] * (end - start)
        start = end
    return "\n".join(lines[:start])


def without_imports(code: str) -> tuple[dict[str, set[str]], str]:
    """Each import at its top level, with the names that it gives, and the rest of the code."""
    found, lines = [p for p in _parsed(code) if isinstance(p, IMPORTS)], code.split("\n")
    for part in reversed(found):
        del lines[part.lineno - 1 : part.end_lineno]
    return {ast.unparse(part): _binds(part) for part in found}, "\n".join(lines)


@lru_cache(maxsize=1024)
def _parsed(code: str) -> list[ast.stmt]:
    try:
        symtable(code, "", "exec")
        return ast.parse(code).body
    except (SyntaxError, SyntaxWarning, ValueError):  # its own run will say so
        return []


@lru_cache(maxsize=1024)
def _defined(code: str) -> frozenset[str]:
    return frozenset(name for statement in _parsed(code) for name in _binds(statement))


@lru_cache(maxsize=8192)
def _reads(statement: ast.stmt) -> frozenset[str]:
    scopes = [symtable(ast.unparse(statement), "", "exec")]
    for scope in scopes:
        scopes += scope.get_children()
    symbols = (symbol for scope in scopes for symbol in scope.get_symbols())
    names = {s.get_name() for s in symbols if s.is_global() and s.is_referenced()}
    changed = (node.target for node in _own(statement) if isinstance(node, ast.AugAssign))
    return frozenset(names | {target.id for target in changed if isinstance(target, ast.Name)})


def _binds(statement: ast.AST) -> set[str]:
    names = set()
    for node in _own(statement):
        if isinstance(node, FUNCTIONS):
            names.add(node.name)
        elif isinstance(node, ast.alias):
            names.add(node.asname or node.name.partition(".")[0])
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            names.add(node.id)
    return names


def _sets(statement: ast.stmt) -> set[str]:
    """Also a name whose value it may change, as `w[0] = 1` and `rows.append(row)` do."""
    return _binds(statement) | {*re.findall(r"(?m)^ *(\w+)[.\[]", ast.unparse(statement))}


def _own(node: ast.AST) -> Iterator[ast.AST]:
    """The node and all in it, short of any part that has names of its own."""
    yield node
    if not isinstance(node, (*FUNCTIONS, ast.Lambda, ast.comprehension)):
        for child in ast.iter_child_nodes(node):
            yield from _own(child)
