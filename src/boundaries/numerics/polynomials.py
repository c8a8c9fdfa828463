"""Products of features, such as x₁²x₂: listing them, computing them, writing them down."""

from collections.abc import Sequence
from functools import cache
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from boundaries.numerics import checks
from boundaries.numerics.checks import Floats, Ints

MAX_TERMS = 2000
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
IN_LATEX = str.maketrans(
    {sign: "\\" + sign for sign in "#$%&_{}"} | {"\\": "∖", "^": "ˆ", "~": "∼"}
)


def all_powers(features: int, degree: int) -> Ints:
    """One row of exponents for each term up to the degree, in scikit-learn's order.

    >>> all_powers(2, 2).tolist()
    [[1, 0], [0, 1], [2, 0], [1, 1], [0, 2]]
    """
    if max(features, degree) > MAX_TERMS or comb(features + degree, degree) - 1 > MAX_TERMS:
        raise ValueError(
            f"degree={degree} on {features} feature(s) makes more than {MAX_TERMS:,} terms. "
            "Use a lower degree or fewer features."
        )
    if degree == 1:
        return np.eye(features, dtype=int)
    return np.array(
        [
            np.bincount(factors, minlength=features)
            for size in range(1, degree + 1)
            for factors in combinations_with_replacement(range(features), size)
        ]
    )


def blocks(points: int, terms: int) -> list[slice]:
    """Runs of points whose terms fit in the processor's cache, which makes long tables quicker."""
    size = max(1024, 50_000 // (terms + 4))
    return [slice(start, start + size) for start in range(0, points, size)]


def is_plain(powers: Ints) -> bool:
    """Whether the terms are just the features, in order."""
    size = len(powers)
    return powers.shape == (size, size) and bool(
        powers.sum() == size == powers.diagonal().sum() and powers.max() == 1
    )


def expand(X: Floats, powers: Ints) -> Floats:
    """The value of each term (a column) at each point (a row).

    >>> expand(np.array([[2.0, 3.0]]), np.array([[2, 0], [1, 1]]))
    array([[4., 6.]])
    """
    if is_plain(powers):
        return X

    @cache
    def raised(feature: int, power: int) -> Floats:
        if power == 1:
            return np.ascontiguousarray(X[:, feature])
        return raised(feature, power // 2) * raised(feature, power - power // 2)

    terms = np.ones((len(X), len(powers)), order="F")
    with np.errstate(over="ignore", invalid="ignore"):
        for term, feature in np.argwhere(powers).tolist():
            terms[:, term] *= raised(feature, int(powers[term, feature]))
    raised.cache_clear()
    return checks.in_range(terms)


def equation(
    w: Floats, powers: Ints, right: float, names: Sequence[str] | None, digits: int, latex: bool
) -> str:
    """The weighted terms set equal to `right`, as plain text or LaTeX."""
    minus = "-" if latex else "−"

    def raised(base: str, power: int) -> str:
        return f"{base}^{{{power}}}" if latex else base + str(power).translate(SUPERSCRIPTS)

    def numeral(value: float) -> str:
        mantissa, _, power = f"{value + 0.0:.{digits}g}".partition("e")  # + 0.0 turns -0 to 0
        mantissa, times = mantissa.replace("-", minus), r" \times " if latex else "×"
        return mantissa + times + raised("10", int(power)) if power else mantissa

    def feature(i: int) -> str:
        if names is None:
            return f"x_{{{i + 1}}}" if latex else f"x{i + 1}".translate(SUBSCRIPTS)
        name = names[i] if names[i].isidentifier() else f"({names[i]})"
        return rf"\text{{{name.translate(IN_LATEX)}}}" if latex else name

    def term(weight: float, row: Ints) -> str:
        factors = [feature(i) if n == 1 else raised(feature(i), n) for i, n in enumerate(row) if n]
        dot, gap = ("", " ") if names is None else (r" \cdot ", r" \, ") if latex else ("·", " ")
        size, product = numeral(abs(weight)), dot.join(factors)
        sign = f" {minus} " if weight < 0 else " + "
        return sign + (
            product if size == "1" and product else gap.join(filter(None, [size, product]))
        )

    left = "".join(term(weight, row) for weight, row in zip(w, powers, strict=True) if weight)
    left = (minus if left[1:2] == minus else "") + (left[3:] or "0")
    return f"{left} = {numeral(right)}"
