"""A value is set as a reader expects, and is one unit of its equation."""

import numpy as np
import pytest

from lessonkit.document import Mistake
from lessonkit.equations import mathml
from lessonkit.resolve import formatting
from lessonkit.run.result import plain_variables


def fill(text, write, **variables):
    return formatting.VALUE.sub(lambda found: write(found, {"v": variables}), text)


@pytest.mark.parametrize(
    ("value", "written", "shown"),
    [
        (0.1 + 0.2, "{{ v.x }}", "0.3"),
        (-0.001, "{{v.x:.2f}}", "0.00"),
        (1, "{{\xa0v.x\xa0}}", "1"),
        (-2, "{{ v.x }}", "−2"),
        (3e-9, "{{ v.x:.0e }}", "3 × 10⁻⁹"),
        ([[1, 2.5], [3, 4]], "{{ v.x }}", "(1, 2.5), (3, 4)"),
    ],
)
def test_in_prose(value, written, shown):
    assert fill(written, formatting.write, x=value) == shown


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        (r"\sqrt{{ v.n }}", r"\sqrt{25}"),
        (r"\sqrt[3]{{ v.n }}", r"\sqrt[3]{25}"),
        (r"\frac{{ v.a }}{{ v.n }}", r"\frac{12}{25}"),
        (r"\frac{{{ v.a }}}{2}", r"\frac{12}{2}"),
        (r"\frac{1}{{ v.neg }}", r"\frac{1}{-3}"),
        (r"\overline{{ v.n }}", r"\overline{25}"),
        (r"e^{{ v.neg }} x_{{ v.a }}", r"e^{-3} x_{12}"),
        (r"{{ v.neg }}^2", r"(-3)^2"),
        (r"{{ v.a }}^2", r"12^2"),
        (r"5 - {{ v.neg }}", r"5 - (-3)"),
        (r"5 \times {{ v.neg }}", r"5 \times (-3)"),
        (r"x {{ v.neg:+ }} y {{ v.a:+ }}", r"x - 3 y + 12"),
        (r"x = {{ v.neg }}", r"x = -3"),
        (r"1/{{ v.tiny:.0e }}", r"1/(3 \times 10^{-9})"),
        (r"{{ v.tiny:.0e }}^2", r"(3 \times 10^{-9})^2"),
        (r"{{ v.p:.0% }}", r"73\%"),
        (r"{{ v.many:, }}", r"1{,}200"),
        (r"{{ v.rule }}", r"x \ge 1"),
    ],
)
def test_in_an_equation(written, meant):
    known = {"a": 12, "n": 25, "neg": -3, "p": 0.731, "tiny": 3e-9, "many": 1200}
    filled = fill(written, formatting.write_in_latex, **known, rule=r"x \ge 1")
    ours, theirs = (mathml.spoken(mathml.tree(mathml.typeset(x, False))) for x in (filled, meant))
    assert ours.replace("(( ", "( ").replace(" ))", " )") == theirs


@pytest.mark.parametrize("value", [float("nan"), None])
def test_a_value_that_cannot_be_shown_is_refused(value):
    with pytest.raises(Mistake, match=r"NaN|can show"):
        fill("{{ v.x }}", formatting.write, x=value)


@pytest.mark.parametrize(
    ("latex", "words"),
    [
        (r"x_1^2", "x sub 1 squared"),
        (r"\frac{1}{2}", "1 over 2"),
        (r"\frac{1}{1 + e^{-z}}", "1 over (1 plus e to the power (minus z))"),
        (r"\hat{y} \ge \sqrt{2}", "y hat is at least the square root of (2)"),
    ],
)
def test_an_equation_in_a_description_is_put_into_words(latex, words):
    assert mathml.spoken(mathml.tree(mathml.typeset(latex, False))) == words


def test_a_float32_shows_the_digits_that_it_has():
    found = plain_variables({"one": np.float32(0.1), "many": np.float32([0.1, 0.25])})
    assert found == {"one": 0.1, "many": [0.1, 0.25]}
