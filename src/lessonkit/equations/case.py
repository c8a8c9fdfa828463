"""One case: a value for each symbol, and the cases that lie just beside it."""

import unicodedata
from collections.abc import Callable, Mapping
from contextlib import suppress
from functools import cache
from typing import Any

import numpy as np

from lessonkit.document import Mistake
from lessonkit.equations import mathml
from lessonkit.equations.tokens import NoValue, Token, Undecided, Unreadable, flat, read

CONSTANTS = {"e": np.e, "π": np.pi, "∞": np.inf}


CASES = 60
Maker = Callable[[np.random.Generator], Mapping[str, Any]]  # a function of equations.py


class PastTheEnd(NoValue):
    """An index is larger than its list."""


class _Nudging(np.random.Generator):
    """A generator that counts the real numbers which it gives, and adds a step to one of them.
    With a grain, it first rounds each to a multiple of that."""

    def __init__(self, seed: int, draw: int, step: float, grain: float) -> None:
        super().__init__(np.random.PCG64(seed))
        self._draw, self._step, self._grain, self._count = draw, step, grain, 0

    def __getattribute__(self, name: str) -> Any:
        method = super().__getattribute__(name)
        if name.startswith("_") or not callable(method):
            return method

        def draw(*arguments: Any, **options: Any) -> Any:
            drawn = method(*arguments, **options)
            if np.asarray(drawn).dtype != float:
                return drawn
            if self._grain:
                drawn = np.round(np.round(drawn / self._grain) * self._grain, 9)
            chosen = self._count + np.arange(np.size(drawn)) == self._draw
            self._count += chosen.size
            return drawn + self._step * chosen.reshape(np.shape(drawn)) if chosen.any() else drawn

        return draw


class Drawn:
    """What a function gave for one seed, under the names that the symbols have as tokens."""

    def __init__(
        self, make: Maker, seed: int, draw: int = -1, step: float = 0, grain: float = 0
    ) -> None:
        values = make(random := _Nudging(seed, draw, step, grain))
        if not isinstance(values, Mapping):
            raise TypeError(f"{make.__name__} must return a dict, from each symbol to its value")
        self.values = {_name(key): value for key, value in values.items()}
        self.draws, self.is_moved = random._count, bool(step)
        self.moved = cache(lambda draw, step: Drawn(make, seed, draw, step, grain))


def draw_cases(make: Maker) -> list[Drawn]:
    """The same cases in every build."""
    return [Drawn(make, seed) for seed in range(CASES)]


class Case:
    """One use of a drawn case. With none, no symbol has a value."""

    def __init__(self, drawn: Drawn | None = None) -> None:
        self.drawn, self.given = drawn, drawn.values if drawn else {}
        self.log_base = np.e  # of a plain log
        self.exact = True  # until it has used a value or a function, which may have been measured
        self.indices: dict[str, int] = {}  # of the sums that are being added up
        self.used: dict[str, Any] = {}
        self.nudged: Token | None = None  # a rounded number to take at the top of its range

    def value(self, name: str) -> Any:
        if name in self.indices:
            return np.float64(self.indices[name])
        if name not in self.given and name not in CONSTANTS:
            raise NoValue(f"the case gives no value for {name}")
        if name not in self.given:
            return np.float64(CONSTANTS[name])
        try:
            self.exact = False
            self.used[name] = np.asarray(self.given[name], dtype=float)[()]
        except (TypeError, ValueError):
            raise Unreadable(f"the case's {name} is not a number or an array") from None
        return self.used[name]

    def moved(self, draw: int, step: float) -> "Case":
        """The case that comes out if one of its random numbers is a little different."""
        assert self.drawn
        try:
            near = Case(self.drawn.moved(draw, step))
        except (ValueError, ArithmeticError, Warning):
            raise Undecided("the case cannot be made from slightly different numbers") from None
        near.indices, near.log_base = self.indices, self.log_base
        return near

    def is_list(self, base: str) -> bool:
        return any(np.ndim(self.given.get(name, 0)) for name in (base, _bold(base)))

    def entry(self, base: str, subscript: list[Token], primes: str = "") -> Any:
        """A symbol such as w_j: as the case gives it, or else from the list w or the vector 𝐰."""
        name = base + "_" + "".join(str(self.indices.get(m.text, flat([m]))) for m in subscript)
        lists = base + primes, _bold(base) + primes, f"{base}_{flat(subscript)}{primes}"
        whole = [each for each in lists if np.ndim(self.given.get(each, 0))]
        if name + primes in self.given or not whole:
            if name + primes not in self.given and self.indices.keys() & set(flat(subscript)):
                raise PastTheEnd(f"the case gives no value for {name}{primes}, and no list {base}")
            return self.value(name + primes)
        found = self.value(whole[0])
        if whole[0] == lists[2] and not self.indices.keys() & set(flat(subscript)):
            return found  # the subscript is a part of the vector's name
        for index in (token.text for token in subscript if token.text not in ("", ",")):
            if not (index.isdigit() or index in self.indices or index in self.given):
                raise NoValue(f"the case gives no value for {name}{primes}, or for {index}")
            place = int(index) if index.isdigit() else int(self.value(index))
            if not (np.ndim(found) and 1 <= place <= len(found)):
                raise PastTheEnd(f"the case's {whole[0]} has no entry {place}. They count from 1")
            found = found[place - 1]
        return found

    def __str__(self) -> str:
        return ", ".join(f"{name} = {shown(value)}" for name, value in self.used.items())


def shown(value: Any) -> str:
    if np.ndim(value):
        return f"({', '.join(map(shown, value[:6]))}{', …' if len(value) > 6 else ''})"
    return f"{value:.7g}"


@cache
def _name(key: str) -> str:
    with suppress(Mistake, Unreadable):
        return flat(read(mathml.tree(mathml.typeset(key, display=False))))
    return key


def _bold(symbol: str) -> str:
    letter, *accents = list(unicodedata.normalize("NFD", symbol))
    with suppress(KeyError, ValueError):
        size, _, name = unicodedata.name(letter).partition(" ")[2].partition(" LETTER ")
        italic = "" if letter.isascii() else "ITALIC "  # as \boldsymbol sets a Greek letter
        return unicodedata.lookup(f"MATHEMATICAL BOLD {italic}{size} {name}") + "".join(accents)
    return symbol
