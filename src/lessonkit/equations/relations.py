"""Whether one relation, such as `a ≤ b`, holds in one case."""

import re
from dataclasses import dataclass
from itertools import pairwise
from typing import Any, NamedTuple

import numpy as np

from lessonkit.equations.case import Case, shown
from lessonkit.equations.expressions import ORDERS, Reader, half_a_unit
from lessonkit.equations.tokens import (
    RELATIONS,
    Token,
    Undecided,
    Unreadable,
    flat,
    split,
    walk,
    written,
)

EQUAL = 1e-6  # as a share of the largest term, which leaves room for finite differences
TIED = 1e-12
ZERO = 1e-8  # what a root finder may leave of 0
ROUGH = 0.101  # the largest share by which a typed number may be rounded, as in 1/3 ≈ 0.3
ABOUT_ZERO = 0.01
LONE_NUMBER = re.compile(r"[+−]?([\d.]+)(%|×10\^−?\d+)?")
UNDEFINED = (ValueError, TypeError, IndexError, AttributeError, OverflowError)


class Fault(NamedTuple):
    row: int  # of the derivation, from 0
    message: str


@dataclass(eq=False)
class Relation:
    left: list[Token]
    sign: Token
    right: list[Token]
    undecided: int = 0  # how many cases have settled nothing
    doubt: str = ""  # and why the last did not

    @property
    def is_order(self) -> bool:
        return self.sign.text in "<≤>≥"

    def truth(self, case: Case) -> bool | None:
        """Whether it holds, or None if this case cannot tell."""
        try:
            # Two numbers that are both too small or too large to store would look equal.
            with np.errstate(all="ignore", under="ignore" if case.given else "raise", over="raise"):
                return self._truth(case)
        except Undecided as doubt:
            self.undecided, self.doubt = self.undecided + 1, str(doubt)
            return None
        except FloatingPointError:
            fault = Unreadable(f"{self} holds a number that is too large or too small to store")
        except UNDEFINED:
            fault = Unreadable("its vectors and numbers do not fit together")
        except Unreadable as error:
            fault = error
        fault.row = self.sign.row
        raise fault

    def _truth(self, case: Case) -> bool:
        sides = [Reader(side, case).terms() for side in (self.left, self.right)]
        terms = [[term(case) for term in side] for side in sides]
        self.values = left, right = [sum(side) for side in terms]
        if np.shape(left) != np.shape(right) and "0" not in map(flat, (self.left, self.right)):
            raise Unreadable(f"the sides of {self} differ in shape: {self._sides}")
        size = np.max([np.abs(term).max() for side in terms for term in side])
        if np.isnan(size) or (np.isinf(size) and "∞" not in str(self)):
            raise Unreadable(f"{self} has no value{f' where {case}' if case.used else ''}")
        if np.isinf(size):
            return bool(np.all(ORDERS.get(self.sign.text, np.equal)(left, right)))

        slack, rounded = 0.0, self._rounded(has_symbols=bool(case.used))
        for number in rounded:
            case.nudged = number
            a, b = (sum(term(case) for term in side) for side in sides)
            slack += abs((a - b) - (left - right))
        case.nudged, gap = None, abs(left - right)
        noise = size * (TIED if case.exact else EQUAL)
        if self.is_order:
            if np.any((gap < slack) | ((size * TIED < gap) & (gap <= noise))):
                raise Undecided(f"the sides of {self} are too close to put in order")
            return bool(np.all(ORDERS[self.sign.text](np.where(gap <= noise, right, left), right)))
        zero = 0 if case.exact or (np.any(left) and np.any(right)) else ZERO
        equal = bool(np.all(gap <= slack + noise + zero))
        if equal and rounded and not rounded[0].rounded:
            self._refuse_if_rough(gap, size)
        return equal != (self.sign.text == "≠")

    def _rounded(self, has_symbols: bool) -> list[Token]:
        """The values that were rounded, and a typed result, as in 1/3 = 0.33."""
        rounded = [token for token in walk(self.left + self.right) if token.rounded]
        about, typed = self.sign.text == "≈", []
        for side in (self.left, self.right):
            if not (lone := LONE_NUMBER.fullmatch(flat(side))):
                continue
            # After =, a short number is more often a slip than a rounding: 1 − 0.05 = 0.9.
            digits = lone[1].replace(".", "").lstrip("0") if "." in lone[1] else lone[1].strip("0")
            if about or (len(digits) > 1 and (lone[2] or "." in lone[1])):
                typed.append(next(token for token in side if token.kind == "number"))
        if about and not (rounded or typed):
            raise Unreadable("≈ says how close only when one side is a number")
        if typed and not rounded and (about or (self.sign.text == "=" and not has_symbols)):
            return [max(typed, key=half_a_unit)]
        return rounded

    def _refuse_if_rough(self, gap: Any, size: float) -> None:
        """148 is 100 to one digit, and 0.475 is 0, but no reader would call them about that."""
        if np.any(gap > (ROUGH * size if all(map(np.any, self.values)) else ABOUT_ZERO)):
            raise Unreadable(f"{self} is too rough, as {self._sides}. Give another digit")

    @property
    def _sides(self) -> str:
        return f"the left side is {shown(self.values[0])} and the right is {shown(self.values[1])}"

    def failure(self, case: Case) -> Fault:
        where = f"Where {case}, " if case.used else "Here "
        message = f"{self} is false. {where}{self._sides}."
        for base in (10, 2) if "log" in str(self) else ():
            other = Case(case.drawn)
            other.log_base = base
            if self.truth(other):
                advice = rf"\log is the natural logarithm. Write \log_{{{base}}}."
                message = f"This cannot be checked: {advice}"
        return Fault(self.sign.row, message)

    def __str__(self) -> str:
        return f"{written(self.left)} {self.sign.text} {written(self.right)}"


def relations(tokens: list[Token]) -> list[Relation]:
    """Each step of a statement."""
    pairs = pairwise(split(tokens, RELATIONS))
    return [Relation(left, sign, right) for (_, left), (sign, right) in pairs if sign]
