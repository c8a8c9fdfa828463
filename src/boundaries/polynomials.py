"""Products of features, such as x₁²x₂: listing them, computing them, writing them down."""

from collections.abc import Sequence
from itertools import combinations_with_replacement
from math import comb

import numpy as np

from boundaries import checks
from boundaries.checks import Floats, Ints

MAX_TERMS = 2000
SUBSCRIPTS = str.maketrans("0123456789", "₀₁₂₃₄₅₆₇₈₉")
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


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
    return np.array(
        [
            np.bincount(factors, minlength=features)
            for size in range(1, degree + 1)
            for factors in combinations_with_replacement(range(features), size)
        ]
    )


def expand(X: Floats, powers: Ints) -> Floats:
    """The value of each term (a column) at each point (a row).

    >>> expand(np.array([[2.0, 3.0]]), np.array([[2, 0], [1, 1]]))
    array([[4., 6.]])
    """
    terms = np.ones((len(X), len(powers)), order="F")
    with np.errstate(over="ignore", invalid="ignore"):
        for term, feature in zip(*np.nonzero(powers), strict=True):
            terms[:, term] *= X[:, feature] ** int(powers[term, feature])
    return checks.in_range(terms)


def equation(w: Floats, powers: Ints, right: float, digits: int, latex: bool) -> str:
    """The weighted terms set equal to `right`, as plain text or LaTeX."""

    def raised(base: str, power: int) -> str:
        return f"{base}^{{{power}}}" if latex else base + str(power).translate(SUPERSCRIPTS)

    def numeral(value: float) -> str:
        mantissa, _, power = f"{value + 0.0:.{digits}g}".partition("e")  # + 0.0 turns -0 to 0
        times = r" \times " if latex else "×"
        return mantissa + times + raised("10", int(power)) if power else mantissa

    def term(weight: float, row: Sequence[int]) -> str:
        product = ""
        for i, power in enumerate(row, start=1):
            name = f"x_{{{i}}}" if latex else f"x{i}".translate(SUBSCRIPTS)
            product += "" if power == 0 else name if power == 1 else raised(name, power)
        size = numeral(abs(weight))
        sign = " - " if weight < 0 else " + "
        return sign + (product if size == "1" and product else f"{size} {product}".strip())

    left = "".join(term(weight, row) for weight, row in zip(w, powers, strict=True) if weight)
    left = ("-" if left.startswith(" - ") else "") + (left[3:] or "0")
    written = f"{left} = {numeral(right)}"
    return written if latex else written.replace("-", "−")
