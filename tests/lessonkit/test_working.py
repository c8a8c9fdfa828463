"""An equation's example, and the meanings of its symbols."""

import numpy as np
import pytest

from lessonkit.equations import mathml
from lessonkit.equations.case import Drawn
from lessonkit.equations.symbols import explained
from lessonkit.equations.working import round_cases, worked


def shown(latex, *cases):
    drawn = [Drawn(lambda _, case=case: case, 0) for case in cases]
    given, lines = worked(mathml.typeset(latex, display=True), drawn)
    return [mathml.characters(part).replace("\u2009", "") for part in given + lines]


@pytest.mark.parametrize(
    ("latex", "case", "expected"),
    [
        ("z = wx + b", {"z": -7, "w": -2, "x": 2, "b": -3}, "w=−2 x=2 b=−3 z=−2×2+(−3)=−7"),
        ("y = x^2", {"y": 9, "x": -3}, "x=−3 y=(−3)2=9"),
        (r"p = \frac{1}{n}", {"p": 1 / 3, "n": 3}, "n=3 p=13≈0.3333"),
        (r"s = 2 \sum_i a_i", {"s": 14, "a": [3, 4]}, "a=(3,4) s=2×(3+4)=14"),
        (r"d = \lVert \mathbf{w} \rVert", {"d": 5, r"\mathbf{w}": [3, 4]}, "𝐰=(3,4) d=‖(3,4)‖=5"),
    ],
)
def test_the_numbers_stand_where_the_symbols_did(latex, case, expected):
    assert " ".join(shown(latex, case)) == expected


def test_an_example_is_true_and_hides_nothing():
    cases = [{"z": 0, "a": 0, "b": 5}, {"z": 5, "a": 2, "b": 3}, {"z": 6, "a": 2, "b": 3}]
    assert shown("z = ab", *cases)[-1] == "z=2×3=6"


def test_no_example_is_shown_whose_rounded_numbers_would_not_add_up():
    assert shown(r"z = \frac{1}{1 - p}", {"p": 0.99996, "z": 25000}) == []


def test_cases_are_rounded_where_their_function_can_bear_it():
    cases = round_cases(lambda random: {"p": (p := random.random()), "z": np.log(p / (1 - p))})
    assert cases and {10 * case.values["p"] for case in cases} <= set(range(1, 10))


def test_symbols_get_their_meanings_in_order():
    meanings = {"w_1": "weights", "w_2": "weights", "b": "bias", "b'": "new bias", "i": "unused"}
    found = explained(mathml.typeset("b' = w_1 x_i + w_2 + b_k", display=True), meanings)
    assert [(mathml.characters(symbol), meaning) for symbol, meaning in found] == [
        ("b′", "new bias"),
        ("w1,w2", "weights"),
        ("b", "bias"),
    ]


def test_a_pages_own_symbol_comes_before_the_courses():
    found = explained(
        mathml.typeset("m_1 + x_1", display=True), {"m": "own"}, {"m_1": "a", "x_1": "b"}
    )
    assert [meaning for _, meaning in found] == ["own", "b"]


def test_an_example_gives_every_number_that_it_needs_and_keeps_its_words():
    case = {"new odds": 6, "x": 5, "f_1": lambda x: 0.6 * x}
    assert shown(r"\text{new odds} = 2 f_1(x)", case) == ["f1(x)=3", "new\xa0odds=2×3=6"]


def test_an_example_avoids_ones_repeats_and_ties():
    sums = [
        {"z": w * x + b, "w": w, "x": x, "b": b} for w, x, b in [(1, 1, 1), (2, 2, 3), (2, 3, -4)]
    ]
    assert shown("z = wx + b", *sums)[-1] == "z=2×3+(−4)=2"
    rule = r"y = \begin{cases} 1 & \text{if } p \ge 0.5 \\ 0 & \text{if } p < 0.5 \end{cases}"
    assert shown(rule, {"y": 1, "p": 0.5}, {"y": 1, "p": 0.731})[0] == "p=0.731"
