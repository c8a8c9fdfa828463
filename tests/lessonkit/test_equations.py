"""What the checker reads, what it refuses, and how a build reports it."""

import re

import numpy as np
import pytest
from scipy import optimize, special, stats

from lessonkit.equations import mathml
from lessonkit.equations.arithmetic import check_arithmetic
from lessonkit.equations.case import draw_cases
from lessonkit.equations.checking import check
from tests.support import snippet


def case(random):
    w, x, A = random.normal(size=3), random.normal(size=3), random.normal(size=(3, 3))
    a, b, p = *random.normal(size=2), random.uniform(0.1, 0.9)
    y, z = random.integers(2, size=40), 2 * a + b
    return {
        **{"a": a, "b": b, "b'": -b, "p": p, r"\lambda": 2 * a, "θ": 3 * a, "n": 3, "j": 2},
        **{r"\mathbf{w}": w, r"\mathbf{x}": x, "A": A, "w": 7, "s": w @ x, r"\bar{x}": x.mean()},
        **{"old odds": a, "z^*": a, r"\tilde{\mathbf{y}}": w, "u_i": x, "ε": 1},
        **{"g": special.expit, "y": y, "L": np.exp(stats.bernoulli.logpmf(y, p).sum())},
        **{r"\frac{\partial^2 \ell}{\partial a^2}": a, r"P(y = 1 \mid x)": p, "c_FP": b},
        **{"z": z, "q": special.expit(z), "odds": np.exp(z), "m": 40, "k^*": np.argmax(x) + 1},
        **{
            "z'": optimize.brentq(lambda t: special.expit(t) - special.expit(z), -99, 99, xtol=1e-8)
        },
        **{"B": A.T + 1, "X": A, "J": lambda v: v @ v, r"\nabla L": 2 * w, "N": y.sum()},
    }


CASES = draw_cases(case)
TRUE = [
    r"(a + b)^2 = a^2 + 2ab + b^2",
    r"-a^2 = -(a \times a) \ne a^2",
    r"{a + b} \, a = a + ab",
    r"\lambda + \theta = 5a, \qquad b' = -b.",
    r"s = \mathbf{w} \cdot \mathbf{x} = \mathbf{w}^\top \mathbf{x} = \sum_{i=1}^{n} w_i x_i",
    r"w = 7 \quad\text{and}\quad w_j = w_2",
    r"\lVert \mathbf{w} \rVert^2 = \sum_i w_i^2 \le \|\mathbf{w}\|_1^2",
    r"|ab| = |a| \, |b| = \sqrt{a^2} \left| b \right|",
    r"\bar{x} = \frac{1}{n} \sum_i x_i",
    r"L = \prod_i p^{y_i} (1 - p)^{1 - y_i}",
    r"\sum_i \sum_k A_{ik} x_i x_k = \mathbf{x}^\top A \mathbf{x}",
    r"A^{-1} A \mathbf{x} = \mathbf{x} = (x_1, x_2, x_3)",
    r"\begin{bmatrix} 0 & 1 \\ 2 & 0 \end{bmatrix} \begin{bmatrix} a \\ b \end{bmatrix} = (b, 2a)",
    r"g'(a) = g(a) (1 - g(a)) \le \frac{1}{4}",
    r"g(-a) = 1 - g(a)",
    r"\frac{d}{da} \ln(1 + e^a) = g(a)",
    r"\frac{\partial}{\partial b} a b^2 = 2ab",
    r"\frac{\partial^2 \ell}{\partial a^2} = a",
    r"p (1 - p)^2 = p - 2p^2 + p^3",
    r"a \ln p - \ln p^2 = (a - 2) \ln(p)",
    r"P(y = 1 \mid x) = p",
    r"c_{FP} = b",
    r"\max(a, b) = \begin{cases} a, & \text{if } a > b \\ b & \text{otherwise} \end{cases}",
    r"\max_i x_i \ge x_1",
    r"0 < p < 1",
    r"\text{old odds} = a",
    r"\begin{aligned} \ln \exp(a) &= a \\ &= \max(a, a) \end{aligned}",
    r"z^* = a = z^\star",
    r"\frac{d g(a)}{da} = g'(a)",
    r"\sum_i \tilde{y}_i u_i = s + 0 \epsilon",
    r"\underbrace{a + a}_{\text{twice}} = \lambda",
    r"\begin{aligned} a &= 2a - b && \text{add } b \\ &\quad - a + b \\ &= a \end{aligned}",
    r"\begin{aligned} -a &\ge -b \\ -2a + 2b &\ge 0 \end{aligned}",
    r"a < b \iff e^a < e^b",
    r"\begin{aligned} q &= g(z) & \text{odds} &= e^z \\ &= 1 - g(-z) & &= q/(1 - q) \end{aligned}",
    r"\begin{aligned} \lambda &= a + a && \text{since } \theta = 3a \\ &= 2a \end{aligned}",
    r"\begin{align} \lambda &= 2a \\ \theta &= 3a \end{align}",
    r"\underbrace{g(-z)}_{=1-q} + \overbrace{g(z)}^{q} = 1",
    r"\frac{d}{dz} q = q (1 - q) = \frac{dq}{dz}",
    r"\frac{\partial q}{\partial a} = 2 q (1 - q)",
    r"\frac{\partial}{\partial \mathbf{w}} \mathbf{w}^\top \mathbf{x} = \mathbf{x}",
    r"\frac{\partial s}{\partial w_j} = x_j",
    r"\nabla_{\mathbf{w}} s = \mathbf{x}",
    r"\nabla J(\mathbf{w}) = 2 \mathbf{w} = \nabla L",
    r"N = \sum_{i=1}^{m} y^{(i)}",
    r"X_{2,1} = X_1^{(2)}",
    r"k^* = \arg\max_k x_k = \operatorname*{arg\,min}_k (-x_k)",
    r"\log p = \ln p = \log_2 p \, \log 2",
    r"z > 1 \implies q > 0.5",
    r"q > 0.5 \impliedby z > 1",
    r"y_1 = 1 \iff y_1 + 1 = 2",
    r"|AB| = |A||B|",
    r"z' = z",
    r"g(-10) \approx 0",
    r"\sqrt[3]{-8} = -2",
]
FALSE = {
    r"a + b = a - b": "a+b = a−b is false. Where a = -0.7322674, b = ",
    r"\mathbf{w} = w": "differ in shape",
    r"L = \prod_i p^{1 - y_i} (1 - p)^{y_i}": "is false",  # though both sides are tiny
    r"\sqrt{-p} = \sqrt{-p}": "has no value where p = ",
    r"a \le 0": "is false",
    r"a < b \iff -a < -b": "is true, but a < b is false|is false, but a < b is true",
    r"p > 0 \iff 2p > 0": "true in every case",
    r"|a| = \begin{cases} a & a > 1 \\ -a & a < 0 \end{cases}": "has no value where a = ",
    r"a + \mu = b": "no value for μ",
    r"w_4 = a": "no entry 4",
    r"\frac{a}{1 - e^{-a}} = 0": "a/(1−e^(−a)) = 0 is false",
    r"g(a) > 0.5 \quad \text{for } a > 0": "belongs in the prose",
    r"g(2) = 0.8807\ldots": r"write \approx",
    r"g(0.1) = 0.5": "is false",
    r"\hat{a} = a": "no value for â",
    r"\log 100 p = 2 + \log p": "use brackets",
    r"\log(100 p) = 2 + \log p": "natural logarithm",
    r"\log(1 / p) = \log p": "is false",
    r"s = w_1 x_1 + \dots + w_n x_n": "with ∑",
    r"\begin{aligned} q &= g(z) & \text{odds} &= e^{-z} \end{aligned}": "odds = e^(−z) is false",
    r"\begin{aligned} a &= a && \text{since } a = b \end{aligned}": "a = b is false",
    r"\begin{aligned} a &= a && \text{as a = b} \end{aligned}": r"inside \text",
    r"\underbrace{g(z)}_{=1-q} = q": "g(z) = 1−q is false",
    r"\frac{1}{\underbrace{g(z)}_{1-q}} = 1 / q": "g(z) = 1−q is false",
    r"\frac{d}{dz} q = 0": "is false",
    r"\frac{d}{dz} a z = a": "whether a moves with z",
    r"\frac{d}{dn} n^2 = 2n": "no random real number",
    r"\frac{dg}{db} = g'(z)": "what g is applied to",
    r"\frac{\partial}{\partial \mathbf{w}} \mathbf{w}^\top \mathbf{x} = \sum_i x_i": "shape",
    r"\nabla s = \mathbf{x}": "no value for ∇s",
    r"z' \ne z": "is false",
    r"z' \ge z": "too close|is false",
    r"g(-0.1) \approx 0": "too rough",
    r"g(0.1) \approx 1": "too rough",
    r"q > 0.5 \implies z > 1": "z > 1 is false, but q > 0.5 is true",
    r"z = 0 \implies q = 0.5": "in none of the cases",
    r"a > 0 \text{ and } b > 0 \implies ab > 0": "how far the arrow reaches",
    r"p = \begin{cases} p & p > 0 \\ 7 & p \le 0 \end{cases}": "taken in none",
    r"p(a) = g(a)": "a function or a product",
    r"p^{(2)} = p^2": "no value for p^(2)",
    r"\mathbf{w}^2 = \mathbf{w} \cdot \mathbf{w}": "two readings",
    r"|\mathbf{w}| = \lVert \mathbf{w} \rVert": "two readings",
    r"k^* = \arg\min_k x_k": "is false",
    r"a = \int b": "cannot read ∫",
    r"a = b \pm 1": "cannot read ±",
    r"1/2a = a": "two readings",
    r"\ln 2p = a": "use brackets",
    r"1\frac{1}{2} a = a": "side by side",
    r"\sum x = a": "needs an index",
    r"\mathbf{w} \mathbf{x} = s": "do not fit together",
    r"a \approx b": "only when one side is a number",
    r"a + b": "has no = or inequality",
}


@pytest.mark.parametrize("latex", TRUE)
def test_a_true_equation_passes(latex):
    assert check(mathml.typeset(latex, True), CASES) is None


@pytest.mark.parametrize("latex", FALSE)
def test_a_false_or_unreadable_one_is_told_why(latex):
    message = check(mathml.typeset(latex, True), CASES).message
    assert any(part in message for part in FALSE[latex].split("|")), message


@pytest.mark.parametrize(
    ("latex", "passes"),
    [
        (r"2 \times 2 - 5 = -1", True),
        (r"2 \times 2 - 5 = 1", False),
        (r"t = 19/(19 + 1) = 0.95", True),
        (r"t = 19/(19 + 1) = 0.96", False),
        (r"1 + 1 = x = 3", False),
        (r"1/\sqrt{2} = 0.707", True),
        (r"1/\sqrt{2} = 0.708", False),
        (r"2/3 = 1", False),
        (r"1 - 0.05 = 0.9", False),
        (r"1/3 \approx 0.3", True),
        (r"e^7 \approx 1100", True),
        (r"e^7 \approx 1200", False),
        (r"0.2 = 0.3", False),
        (r"1/3 = 33\%", True),
        (r"e^2 \approx 7", True),
        (r"e^2 \approx 7.3", False),
        (r"-\ln 0.5 > 1", False),
        (r"2^{30} = 1.07 \times 10^9", True),
        (r"1{,}200 + 1 = 1\,201", True),
        (r"1{,}200 + 1 = 1{,}202", False),
        (r"1,200 + 1 = 1,201", True),
        (r"1000000 + 1 = 1000002", False),
        (r".1 + .2 = .3", True),
        (r"\binom{4}{2} = 3!", True),
        (r"(1, 2) \cdot (3, 4) = 10", False),
        (r"\log_{10} 100 = 2", True),
        (r"1,000 + 1 = 1,002", False),
        (r"(1,200) \cdot (1, 1) = 201", True),
        (r"2 \times 3 = 7 \text{ cm}", False),
        (r"2\,\mathrm{cm} \times 3 \text{ cm} = 6 \text{ cm}^2", True),
        (r"2\,\text{TP} = 8", True),
        (r"e^5 \approx 100", False),
        (r"\$5 + \$2 = \$8", False),
        (r"£40 \times 3 = £120", True),
        (r"5\,\mathrm{m} + 2\,\mathrm{m} = 8\,\mathrm{m}", False),
        (r"2 \text{ million} = 2", False),
        (r"1 + 1 = 3, x", False),
        (r"e^{1000} = e^{1001}", False),
        (r"e^{-1000} = 0", False),
        (r"2 \pm 1 = 7", False),
        (r"\ge 0.5", True),
        (r"x = -2, 0, 2", True),
    ],
)
def test_arithmetic_with_no_symbols(latex, passes):
    assert (check_arithmetic(mathml.typeset(latex, False)) is None) == passes


@pytest.mark.parametrize(
    "latex",
    [r"\log 100 = 2", r"5\text{ cm} = 50\text{ mm}", "0,5 + 1 = 1,5", r"1\frac{1}{2} = 1.5"],
)
def test_true_arithmetic_that_cannot_be_judged_is_not_called_false(latex):
    assert "cannot be" in check_arithmetic(mathml.typeset(latex, False)).message


CHECKS = """def case(random):
    a = random.normal()
    return {"a": a, "b": a / 3}

def other_one(random):
    return {"a": 1, "b": 1}
"""
PAGE = r"""# Page

$$
\begin{aligned}
3b &= a \\
b
  &= {{ s.third:.2f }} a
\end{aligned}
$$

/// equation | other-one
$$a = b$$
///

/// equation
    notation: true
$$f \colon a \mapsto b$$
///

/// quiz | Is $1 = 2$?
- [ ] Yes: $1 + 0 = 2$
    No, $1 + 0 = 1$.
- [x] No
    Since $1/3 = {{ s.third:.0% }}$.
///

""" + snippet("s.py")
FILES = {"docs/a.md": PAGE, "snippets/s.py": "third = 1 / 3", "snippets/a/equations.py": CHECKS}


def test_only_an_equation_that_was_checked_says_so(course):
    course.build(FILES | {"docs/index.md": "$$a = b$$"})
    page = course.page("a")
    folds = [box.find_next_sibling() for box in page.select(".equation")]
    assert [bool(fold and fold.get("id")) for fold in folds] == [True, True, False]
    assert page.select_one("#the-checks").pre.text == CHECKS
    for fold, function in zip(folds, ["case", "other_one"], strict=False):
        entry = page.select_one(fold.a["href"])
        assert "checked this" in fold.text and function in entry.text
    assert "checked this" not in course.page("").text


SLIPS = [
    ("snippets/s.py", "1 / 3", "0.3449", "docs/a.md, line 6: b = 0.34a is false. Where b = "),
    ("docs/a.md", "3b &=", "-3b &=", "docs/a.md, line 5: −3b = a is false. Where b = "),
    ("docs/a.md", "No, $1 + 0", "No, $1 + 1", "docs/a.md, line 22: 1+1 = 1 is false."),
    ("docs/a.md", "notation: true", "notation: false", "docs/a.md, line 17: "),
    ("snippets/a/equations.py", '"b": 1', '"b": 2', "line 12: a = b is false. Where a = 1,"),
    ("snippets/a/equations.py", "a / 3", "1 / 0", "a/equations.py, line 3: ZeroDivisionError"),
    ("snippets/a/equations.py", "def case", "def cas", "line 5: To check this, equations.py"),
    ("snippets/a/equations.py", CHECKS, "", "line 11: This equation has no check."),
]


def test_a_failure_stops_the_build_at_its_line(course):
    def own(text, n):
        return re.sub(r"\b(a(?=\.md|/equations)|s(?=\.py|\.third))", rf"\g<0>{n}", text)

    for n, (name, old, new, _) in enumerate(SLIPS):
        files = FILES | {name: FILES[name].replace(old, new)}
        course.write({own(path, n): own(text, n) for path, text in files.items()})
    lines = course.fails().splitlines()
    for n, (*_, said) in enumerate(SLIPS):
        assert any(own(said, n) in line for line in lines if re.search(rf"/a{n}\b", line)), lines


def test_a_check_runs_again_only_for_a_change_to_it_or_to_an_equation(course):
    course.configure(reuse=True)

    def stored(files):
        course.build(files)
        return {p: p.stat().st_mtime_ns for p in (course.root / ".cache/lessonkit").iterdir()}

    assert stored(FILES) == stored({"docs/a.md": "More words.\n\n" + PAGE})
    assert "is false" in course.fails({"docs/a.md": PAGE.replace("3b", "4b")})
