"""Integers of 64 bits in the page, as on a laptop.

NumPy's default integer is as wide as an address, which in a browser is 32 bits, and there
`np.array([150_000]) ** 2` wraps round with no word. So NumPy is told, in the one place where it
asks, that a Python integer has 64 bits. That leaves the counts and places that NumPy returns, and
`int` as a name for a type. The reader's code is rewritten for those.
"""

import ast
import ctypes
import math
from typing import Any

import numpy as np
from numpy.random import binomial, randint

NARROW, WIDE = np.dtype(int), np.dtype(np.int64)
ARRAYS, POWER = (np.ndarray, np.generic), np.power
# Calls that return no counts, and that a loop of single numbers may make millions of times.
LEFT_ALONE = {name for name, value in vars(np).items() if isinstance(value, np.ufunc)}
LEFT_ALONE |= {*dir(math), *dir(list), *dir(str), "dot", "random", "defaultdict"}
LEFT_ALONE -= {"prod", "reduce", "count", "index", "find"}

_installed: list[Any] = []  # NumPy holds only their addresses


def widened(code: str, file: str, names: dict[str, Any]) -> ast.Module:
    """The code's tree, to be run among `names`. On a laptop it is left as it is."""
    tree = ast.parse(code, file)
    if NARROW == WIDE:
        return tree
    names.update(__wide__=_wide, __int64__=np.int64)
    return ast.fix_missing_locations(_Widen().visit(tree))


def install() -> None:
    _widen_python_integers()
    vars(np)["int_"] = np.int64
    np.sctypeDict.update(int=np.int64, int32=np.intc)
    np._core.arrayprint._typelessdata.append(np.int64)  # type: ignore[attr-defined]
    # NumPy's older generator, and a power of two Python integers, keep to 32 bits.
    vars(np.random).update(randint=_randint, binomial=_binomial)
    vars(_power)["outer"] = POWER.outer
    vars(np)["power"] = _power


def _randint(low: Any, high: Any = None, size: Any = None, dtype: Any = WIDE) -> Any:
    drawn = randint(low, high, size, dtype)  # noqa: NPY002
    return drawn if np.ndim(drawn) else int(drawn)


def _binomial(n: Any, p: Any, size: Any = None) -> Any:
    return binomial(np.asarray(n, NARROW), p, size)  # noqa: NPY002


def _power(base: Any, power: Any, *rest: Any, **options: Any) -> Any:
    is_plain = type(base) is type(power) is int
    return POWER(np.asarray(base) if is_plain else base, power, *rest, **options)


def _widen_python_integers() -> None:
    """Replace three functions of the type that NumPy gives a Python integer.

    The places are those of `PyArray_DTypeMeta` and `NPY_DType_Slots`, in the pinned NumPy."""
    classes: list[Any] = [np.dtype]
    for each in classes:
        classes += type.__subclasses__(each)
    (kind,) = (each for each in classes if each.type is int)
    word, thing = ctypes.c_void_p, ctypes.py_object
    fields: Any = (word * 6).from_address(id(kind) + type.__basicsize__)
    slots: Any = (word * 4).from_address(fields[5])
    binary, unary = ctypes.PYFUNCTYPE(thing, thing, thing), ctypes.PYFUNCTYPE(thing, thing)
    of_value, in_common = binary(slots[0]), binary(slots[3])
    own = {
        0: binary(lambda kind, n: WIDE if -(2**63) <= n < 2**63 else of_value(kind, n)),
        2: unary(lambda kind: WIDE),
        3: binary(lambda a, b: type(WIDE) if b is np.dtypes.BoolDType else in_common(a, b)),
    }
    _installed.append(own)
    for place, function in own.items():
        slots[place] = ctypes.cast(function, word).value


class _Widen(ast.NodeTransformer):
    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        for keyword in (keyword for keyword in node.keywords if keyword.arg == "dtype"):
            keyword.value = _as_type(keyword.value)
        if not isinstance(node.func, ast.Attribute) or node.func.attr in LEFT_ALONE:
            return node
        node.args = list(map(_as_type, node.args))
        return ast.copy_location(ast.Call(ast.Name("__wide__", ast.Load()), [node], []), node)

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        node.attr = "intc" if node.attr == "int32" else node.attr  # asked for, 32 bits stay 32
        return node

    def visit_Compare(self, node: ast.Compare) -> ast.expr:
        self.generic_visit(node)
        if getattr(node.left, "attr", "") == "dtype":  # as in a.dtype == int
            node.comparators = list(map(_as_type, node.comparators))
            for side in (s for s in node.comparators if isinstance(s, ast.Tuple | ast.List)):
                side.elts = list(map(_as_type, side.elts))
        return node


def _as_type(node: ast.expr) -> ast.expr:
    is_int = isinstance(node, ast.Name) and node.id == "int"
    return ast.copy_location(ast.Name("__int64__", ast.Load()), node) if is_int else node


def _wide(value: Any) -> Any:
    if isinstance(value, ARRAYS):
        return value.astype(WIDE) if value.dtype.char == NARROW.char else value
    return tuple(map(_wide, value)) if type(value) is tuple else value  # as from np.where
