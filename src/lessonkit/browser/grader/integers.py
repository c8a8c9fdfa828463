"""Integers of 64 bits in the page, as on a laptop.

NumPy's default integer is as wide as an address, which in a browser is 32 bits, and there
`np.array([150_000]) ** 2` wraps round with no word. That default is compiled in, and types such as
`ndarray` cannot be patched. So the reader's code is rewritten: each value that it works out is
widened, and so is each whole number that it hands to NumPy.
"""

import ast
from contextlib import suppress
from typing import Any

import numpy as np

DEFAULT = np.dtype(int)
ARRAYS = (np.ndarray, np.generic)
PLAIN = {int, float, bool, str, list}  # most values, which a long loop must pass quickly
ArrayFunction = type(np.sum)  # of the functions that take their data as arrays or as lists


def widened(code: str, file: str, names: dict[str, Any]) -> ast.Module:
    """The code's tree, to be run among `names`. On a laptop it is left as it is."""
    tree = ast.parse(code, file)
    if DEFAULT.itemsize == 8:
        return tree
    names.update(__wide__=_wide, __adapted__=_adapted, __as_type__=_as_type)
    return ast.fix_missing_locations(_Widen().visit(tree))


def install() -> None:
    """Give NumPy's names the meanings that they have on a laptop, and print arrays as it does."""
    vars(np).update(int_=np.int64, int32=np.intc)  # asked for by name, 32 bits stay 32
    np._core.arrayprint._typelessdata.append(np.int64)  # type: ignore[attr-defined]


class _Widen(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        node.func = _through("__adapted__", node.func)
        return _through("__wide__", node)

    def visit_BinOp(self, node: ast.BinOp) -> ast.expr:  # (y == 1) * 2 is of the default type
        self.generic_visit(node)
        return _through("__wide__", node)

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:  # and so is np.r_[1, 2]
        self.generic_visit(node)
        return _through("__wide__", node) if isinstance(node.ctx, ast.Load) else node

    def visit_AugAssign(self, node: ast.AugAssign) -> list[ast.stmt]:
        self.generic_visit(node)
        if not isinstance(node.target, ast.Name):
            return [node]
        value = ast.copy_location(ast.Name(node.target.id, ast.Load()), node)
        again = ast.Assign([node.target], _through("__wide__", value))
        return [node, ast.copy_location(again, node)]

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.left, "attr", "") == "dtype":  # as in a.dtype == int
            node.comparators = [_through("__as_type__", side) for side in node.comparators]
        return node

    def visit_MatchValue(self, node: ast.MatchValue) -> ast.pattern:
        return node  # a pattern can hold no call


def _through(function: str, value: ast.expr) -> ast.expr:
    return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [value], []), value)


def _is_narrow(value: Any) -> bool:
    return isinstance(value, ARRAYS) and value.dtype.char == DEFAULT.char


def _wide(value: Any) -> Any:
    if type(value) in PLAIN:
        return value
    if isinstance(value, ARRAYS):
        return value.astype(np.int64) if _is_narrow(value) else value
    if type(value) is tuple and any(map(_is_narrow, value)):  # from np.where, or a data set
        return tuple(map(_wide, value))
    return value


def _adapted(function: Any) -> Any:
    """The function. One of NumPy's is given 64-bit arguments, so that nothing wraps inside it."""
    owner = getattr(function, "__self__", function)
    module = getattr(function, "__module__", None) or type(owner).__module__
    is_a_type = isinstance(function, type) and function not in (np.dtype, np.iinfo)
    if is_a_type or not module.startswith("numpy"):
        return function
    is_ufunc = isinstance(owner, np.ufunc)
    takes_data = is_ufunc or isinstance(function, ArrayFunction)

    def call(*arguments: Any, **options: Any) -> Any:
        given = list(map(_as_type, arguments))
        if "dtype" in options or function is np.random.randint:
            options["dtype"] = _as_type(options.get("dtype", int))
        if takes_data:
            # Beside an array, a Python number takes the array's type. A later tuple is a shape.
            alone = not any(isinstance(each, ARRAYS) for each in given)
            first = (list, range, tuple, int) if alone else (list, range, tuple)
            rest = first if is_ufunc else (list, range)
            given = [_as_data(each, rest if i else first) for i, each in enumerate(given)]
        if is_ufunc and function.__name__ == "reduceat":  # it alone insists on narrow indices
            given[1] = np.asarray(given[1], DEFAULT)
        return function(*given, **options)

    return call


def _as_type(value: Any) -> Any:
    if isinstance(value, str):
        return {"int": np.int64, "int32": np.intc}.get(value, value)
    return np.int64 if value is int else value


def _as_data(value: Any, kinds: tuple[type, ...]) -> Any:
    """Whole numbers of these Python types as an array, and anything else as it is."""
    if type(value) in kinds:
        with suppress(ValueError):  # its rows differ in length
            if _is_narrow(array := np.asarray(value)):
                return _wide(array)
    return value
