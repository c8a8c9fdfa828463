"""Measuring a derivative, with everything that depends on its variable moving too.

Only the function that made a case knows what depends on what. So it is run again, with each of its
random numbers nudged in turn. Every nudge that moves the variable must tell the same story.
"""

from collections.abc import Callable, Sequence
from typing import Any

import numpy as np

from lessonkit.equations.case import Case
from lessonkit.equations.tokens import Undecided, Unreadable

Expression = Callable[[Case], Any]

STEP = 1e-3
STEPS = STEP * np.array([-2, -1, 1, 2])
STILL = 1e-6  # a slope below this is a root finder's noise


def slope(heights: Sequence[Any]) -> Any:
    """From the heights at `STEPS` on either side."""
    far_left, left, right, far_right = np.asarray(heights, dtype=float)
    near, far = (right - left) / (2 * STEP), (far_right - far_left) / (4 * STEP)
    if np.any(np.abs(near - far) > 3e-4 * np.abs(near) + STILL * (1 + np.abs(left))):
        raise Undecided("the formula bends too sharply at the cases for its slope to be measured")
    return (4 * near - far) / 3


def of_function(function: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """The derivative of a function of one number, or the gradient of a function of a vector."""

    def derivative(x: Any) -> Any:
        if np.ndim(x) and not np.ndim(function(x)):
            return np.array([slope([function(x + s * e) for s in STEPS]) for e in np.eye(len(x))])
        return slope([function(x + step) for step in STEPS])

    return derivative


def of_formula(formula: Expression, variable: Expression, name: str) -> Expression:
    """Its derivative by the variable, which is a gradient if that is a vector."""

    def derivative(case: Case) -> Any:
        start, probe = variable(case), Case(case.drawn)
        probe.indices = case.indices
        if np.ndim(formula(probe)) and np.ndim(start):
            raise Unreadable(f"a derivative of a vector by the vector {name} has two layouts")
        if not case.drawn or case.drawn.is_moved:
            raise Unreadable("a second derivative needs its value from the case")
        case.used |= probe.used
        parts = {symbol: _value_of(symbol) for symbol in probe.used} | {"the formula": formula}

        stories: list[list[dict[str, Any]]] = [[] for _ in range(np.size(start))]
        for draw in range(case.drawn.draws):
            if np.abs(variable(case.moved(draw, STEP)) - start).max() < STILL * STEP:
                continue
            near = [case.moved(draw, step) for step in STEPS]
            speeds = np.ravel(slope([variable(each) for each in near]))
            entry = np.abs(speeds).argmax()
            if np.count_nonzero(np.abs(speeds) > STILL) > 1:
                raise Unreadable(f"the entries of {name} cannot be moved singly. Draw it directly")
            rates = {s: slope(list(map(part, near))) / speeds[entry] for s, part in parts.items()}
            stories[entry].append(rates)
        slopes = [_agreed(told, name) for told in stories]
        return np.reshape(slopes, np.shape(start)) if np.ndim(start) else slopes[0]

    return derivative


def _value_of(symbol: str) -> Expression:
    return lambda case: case.value(symbol)


def _agreed(stories: list[dict[str, Any]], name: str) -> Any:
    if not stories:
        raise Undecided(f"no random real number in the case moves {name}")
    first, *others = stories
    for part, rate in first.items():
        if not all(np.allclose(other[part], rate, rtol=1e-3, atol=1e-3) for other in others):
            raise Unreadable(
                f"the cases do not settle whether {part} moves with {name} or is held still. "
                f"Draw {name} directly, and work out from it whatever depends on it"
            )
    return first["the formula"]
