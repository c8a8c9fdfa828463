"""Comparing a result with what was expected, and describing both."""

from decimal import Decimal
from numbers import Real
from typing import Any

import numpy as np

from .sandbox import MAX_SHOWN


def same(value: Any, expected: Any) -> bool:
    """Whether two results agree: numbers to six digits, and anything else exactly."""
    if misfit(value, expected):
        return False
    if isinstance(expected, tuple):
        return all(map(same, value, expected))
    wanted = _numbers(expected)
    if wanted is None:
        return bool(np.array_equal(np.array(value, object), np.array(expected, object)))
    near_zero = np.where(wanted == 0, 1e-12, 0)
    return bool(np.isclose(_numbers(value), wanted, 1e-6, near_zero, equal_nan=True).all())


def misfit(value: Any, expected: Any, subject: str = "Your result") -> str:
    """A sentence, if the result is not even of the right type and shape."""
    if value is None and expected is not None and subject == "Your result":
        return "Your function returned nothing. Does it end with a `return`?"
    value, expected = _unwrapped(value), _unwrapped(expected)
    if isinstance(expected, tuple):
        is_a_row = isinstance(value, np.ndarray) and value.shape[1:] == np.shape(expected[0])
        if not (is_a_row or isinstance(value, tuple | list)) or len(value) != len(expected):
            return f"{subject} is {_kind(value)}, but it should be {_kind(expected)}."
        parts = (
            misfit(*pair, f"Value {i} of your result")
            for i, pair in enumerate(zip(value, expected, strict=True), start=1)
        )
        return next(filter(None, parts), "")
    got, wanted = _numbers(value), _numbers(expected)
    if wanted is None and isinstance(expected, list | np.ndarray):  # of words, say
        fits = isinstance(value, list | np.ndarray) and len(value) == len(expected)
    elif wanted is None:
        fits = isinstance(value, type(expected))
    else:
        fits = got is not None and got.shape == wanted.shape
    return "" if fits else f"{subject} is {_kind(value)}, but it should be {_kind(expected)}."


def holds_nan(value: Any) -> bool:
    if isinstance(value, tuple):
        return any(map(holds_nan, value))
    numbers = _numbers(value)
    return numbers is not None and bool(np.isnan(numbers).any())


def show(value: Any) -> str:
    """The value, short enough to read."""
    if isinstance(value, tuple):
        parts = list(map(show, value))
        between = ",\n" if any("\n" in part for part in parts) else ", "  # tables stand apart
        return f"({between.join(parts)})"[:MAX_SHOWN]
    numbers = _numbers(value)
    if numbers is None:
        return repr(_unwrapped(value))[:MAX_SHOWN]
    if np.asarray(value).dtype.kind in "biu":
        digits: Any = {"int": str}
        return np.array2string(np.asarray(value), separator=", ", threshold=30, formatter=digits)
    digits = {"float": lambda number: str(float(f"{number + 0:.7g}"))}  # so that 1.0 looks a float
    return np.array2string(numbers, separator=", ", threshold=30, formatter=digits)


def _unwrapped(value: Any) -> Any:
    """What is in an array with no axes, such as `np.where` gives for one condition."""
    return value.item() if isinstance(value, np.ndarray | np.generic) and not value.ndim else value


def _numbers(value: Any) -> Any:
    """The value as an array of floats, or None if it is not made of numbers."""
    try:
        array = np.asarray(value)
    except ValueError:  # its rows differ in length
        return None
    exact = array.dtype == object and all(isinstance(n, Real | Decimal) for n in array.flat)
    return array.astype(float) if exact or array.dtype.kind in "biuf" else None


def _kind(value: Any) -> str:
    """What the value is, in words."""
    if isinstance(value, tuple):
        return f"{_count(len(value), 'value')} in a tuple"
    numbers = _numbers(value)
    if numbers is None and isinstance(value, list | np.ndarray):
        return "a list of something other than numbers, or of rows that differ in length"
    if numbers is None:
        return "text" if isinstance(value, str) else f"of the type `{type(value).__name__}`"
    if numbers.ndim == 0:
        return "a single number"
    if numbers.ndim == 1:
        holder = "a list" if isinstance(value, list) else "an array"
        return f"{holder} of {_count(len(numbers), 'number')}"
    if numbers.ndim == 2:
        rows, columns = numbers.shape
        return f"a table of {_count(rows, 'row')} and {_count(columns, 'column')}"
    return f"an array of shape {numbers.shape}"


def _count(number: int, thing: str) -> str:
    return f"{number} {thing}" if number == 1 else f"{number} {thing}s"
