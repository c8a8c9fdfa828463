"""One side of an equation, read into a function from a case to a number or an array."""

import re
from collections.abc import Callable
from functools import reduce
from itertools import count, pairwise
from math import comb, factorial
from typing import Any

import numpy as np

from lessonkit.equations import derivatives
from lessonkit.equations.case import Case, PastTheEnd
from lessonkit.equations.derivatives import Expression
from lessonkit.equations.tokens import RELATIONS, NoValue, Token, Undecided, Unreadable, flat, split

FUNCTIONS: dict[str, Any] = {"ln": np.log, "log": np.log, "exp": np.exp, "tanh": np.tanh}
FUNCTIONS |= {"sin": np.sin, "cos": np.cos, "tan": np.tan, "det": np.linalg.det}
FUNCTIONS |= {"max": np.max, "min": np.min}
OVER_AN_INDEX: dict[str, Any] = {"∑": np.sum, "∏": np.prod, "max": np.max, "min": np.min}
OVER_AN_INDEX |= {"argmax": np.argmax, "argmin": np.argmin}
BRACKETS = {"(": ")", "[": "]", "{": "}", "|": "|", "‖": "‖"}
ORDERS: dict[str, Any] = {"<": np.less, "≤": np.less_equal, ">": np.greater, "≥": np.greater_equal}
ORDERS |= {"=": np.equal, "≠": np.not_equal}
END = Token("end", "the end")
MAX_TERMS = 10_000  # of a sum


class Reader:
    """A recursive descent over the tokens. `known` is a case, which says what is a function."""

    def __init__(self, tokens: list[Token], known: Case) -> None:
        self.tokens = [token for token in tokens if token.kind not in ("gap", "label")]
        self.known, self.at = known, 0

    @property
    def next(self) -> Token:
        return self.tokens[self.at] if self.at < len(self.tokens) else END

    def take(self, *texts: str) -> Token | None:
        """The next token, if it is one of these."""
        if (token := self.next).text not in texts:
            return None
        self.at += 1
        return token

    def inner(self, tokens: list[Token]) -> Expression:
        terms = Reader(tokens, self.known).terms()
        return lambda case: sum(term(case) for term in terms)

    def terms(self) -> list[Expression]:
        """What is added up, each with its sign."""
        terms = [self.signed(self.term)]
        while self.next.text in ("+", "−"):
            terms.append(self.signed(self.term))
        if self.next is not END:
            advice = r". To round, write \approx" if self.next.text == "…" else ""
            raise Unreadable(f"the checker cannot read {flat([self.next])}{advice}")
        return terms

    def signed(self, read: Callable[[], Expression]) -> Expression:
        if not (sign := self.take("+", "−")):
            return read()
        rest = self.signed(read)
        return rest if sign.text == "+" else lambda case: -rest(case)

    def term(self) -> Expression:
        operations: dict[str, Any] = {"×": _times, "∗": _times, "⋅": np.dot, "/": _divided}
        term = self.product()
        while sign := self.take(*operations):
            other = self.signed(self.factor if sign.text == "/" else self.product)
            if sign.text == "/" and self.continues():
                raise Unreadable("a/bc has two readings, so use brackets or a fraction")
            term = _joined(operations[sign.text], term, other)
        return term

    def continues(self) -> bool:
        """Whether another factor stands beside the last."""
        return self.next is not END and (
            self.next.kind != "sign" or self.next.text in BRACKETS.keys() | OVER_AN_INDEX
        )

    def product(self) -> Expression:
        factors = [self.factor()]
        while self.continues():
            if (
                self.tokens[self.at - 1].kind == "number"
                and flat([self.next]).strip("./0123456789") == ""
            ):
                raise Unreadable(r"two numbers stand side by side, so put \times or + between them")
            factors.append(self.factor())
        return _joined(lambda *values: reduce(_times, values), *factors)

    def factor(self) -> Expression:
        factor = self.atom()
        while token := self.take("^", "!", "%"):
            if token.text == "!":
                factor = _joined(lambda n: np.float64(factorial(_whole(n))), factor)
            elif token.text == "%":
                factor = _joined(lambda share: share / 100, factor)
            elif flat(token.parts[0]) in ("⊤", "𝖳") or (
                flat(token.parts[0]) == "T" and "T" not in self.known.given
            ):
                factor = _joined(lambda m: m.T if m.ndim > 1 else np.atleast_2d(m), factor)
            else:
                factor = _joined(_power, factor, self.inner(token.parts[0]))
        return factor

    def atom(self) -> Expression:
        token = self.next
        self.at += 1
        if token.kind == "number":
            value = np.float64(token.text)
            return lambda case: value + half_a_unit(token) if case.nudged is token else value
        if token.text in ("∑", "∏") or (token.text in OVER_AN_INDEX and self.next.kind == "_"):
            return self.over_an_index(token.text)
        if token.kind == "prefix" and token.text.split()[0] in ("for", "if", "when"):
            raise Unreadable("a condition belongs in the prose, with cases that meet it")
        if token.text == "∇":
            return self.gradient()
        if token.kind in ("name", "prefix"):
            return self.symbol(token)
        if token.kind == "fraction":
            return self.fraction(token)
        if token.kind == "choose":
            return _joined(
                lambda *n: np.float64(comb(*map(_whole, n))), *map(self.inner, token.parts)
            )
        if token.kind == "root":
            return _joined(_root, *map(self.inner, token.parts))
        if token.kind == "table":
            rows = [[self.inner(cell) for cell in row.parts] for (row,) in token.parts]
            return lambda case: _column(np.array([[cell(case) for cell in row] for row in rows]))
        if token.text == "{" and self.next.kind == "table":
            self.at += 1
            return self.cases(self.tokens[self.at - 1])
        if token.text == "|" == self.next.text:
            raise Unreadable(r"|| has two readings. For a length, write \lVert and \rVert")
        if token.text in BRACKETS:
            return self.bracket(token.text)
        advice = ". Write a sum of many terms with ∑" if token.text in "…⋯" else ""
        raise Unreadable(f"the checker cannot read {flat([token])} here{advice}")

    def enclosed(self, opening: str) -> list[Token]:
        """The tokens up to the bracket that closes this one."""
        start, depth = self.at, 0
        while depth or self.next.text != BRACKETS[opening]:
            if self.next is END:
                raise Unreadable(f"{opening} is never closed")
            depth += (self.next.text in ("(", "[", "{")) - (self.next.text in (")", "]", "}"))
            self.at += 1
        self.at += 1
        return self.tokens[start : self.at - 1]

    def bracket(self, opening: str) -> Expression:
        items = [self.inner(item) for _, item in split(self.enclosed(opening), {","})]
        inside = items[0] if len(items) == 1 else _joined(lambda *each: np.array(each), *items)
        if opening == "‖":
            order = self.take("_")
            return _joined(np.linalg.norm, inside, *map(self.inner, order.parts if order else []))
        return _joined(_between_bars, inside) if opening == "|" else inside

    def symbol(self, token: Token) -> Expression:
        base = token.text
        if token.kind == "prefix" and self.next.kind == "name":
            base += self.next.text
            self.at += 1
        below, primes = self.take("_"), ""
        if self.next.kind == "^" and not flat(self.next.parts[0]).strip("′∗"):
            primes = flat([self.next])
            self.at += 1
        name, given = base + flat([below] if below else []), self.known.given
        subscript, inside = below.parts[0] if below else [], list[Token]()
        if self.next.kind == "^" and (whole := name + flat([self.next])).endswith(")"):
            index = self.next.parts[0][1:-1]  # the i of y^{(i)}, which counts the points
            if whole in given:
                self.at += 1
                return lambda case: case.value(whole)
            if len(index) == 1 and name != "e" and flat(self.next.parts[0][:1]) == "(":
                self.at += 1
                return self.row(base, index, subscript, whole)
        if self.next.text in ("(", "["):  # the case may give all of P(y = 1 | x) a value
            start, self.at = self.at, self.at + 1
            inside = self.enclosed(self.tokens[start].text)
            if (whole := name + primes + flat(self.tokens[start : self.at])) in given:
                return lambda case: case.value(whole)
            self.at = start
        if base == "log" and below:
            return _joined(
                lambda x, b: np.log(x) / np.log(b), self.argument(), self.inner(below.parts[0])
            )
        if name in FUNCTIONS or callable(given.get(name + primes, given.get(name))):
            return self.call(name, primes)
        if inside and all(t.kind in ("name", "_") or t.text in ",;" for t in inside):
            is_product = any(a.kind != "sign" and b.kind == "name" for a, b in pairwise(inside))
            if name + primes in given and not is_product:
                raise Unreadable(
                    rf"{whole} may be a function or a product. Give {name} as a function, give "
                    rf"{whole} a value, or write \times"
                )
        if not below:
            return lambda case: case.value(name + primes)
        return lambda case: case.entry(base, subscript, primes)

    def row(self, base: str, index: list[Token], subscript: list[Token], name: str) -> Expression:
        """Point i of a list, and with a subscript its feature j."""
        if self.known.is_list(base):
            return lambda case: case.entry(base, index + subscript)
        if subscript and self.known.is_list(column := f"{base}_{flat(subscript)}"):
            return lambda case: case.entry(column, index)
        return lambda case: case.value(name)  # which says that it has none

    def gradient(self) -> Expression:
        below, given = self.take("_"), self.known.given
        start, operand = self.at, self.tokens[self.at :]
        for end in range(len(operand), 0, -1):  # the case may give all of ∇L(w) a value
            if (whole := "∇" + flat([below] if below else []) + flat(operand[:end])) in given:
                self.at = start + end
                return lambda case: case.value(whole)
        if below:
            return self.derivative(self.term(), below.parts[0])
        if callable(given.get(name := self.next.text)):
            self.at += 1
            return self.call(name, "′")
        raise NoValue(f"the case gives no value for ∇{name}, and no variable stands under the ∇")

    def derivative(self, formula: Expression, variable: list[Token]) -> Expression:
        return derivatives.of_formula(formula, self.inner(variable), flat(variable))

    def argument(self) -> Expression:
        if opening := self.take("(", "["):
            return self.bracket(opening.text)
        argument = self.factor()
        if self.continues() and self.next.text not in FUNCTIONS:
            raise Unreadable("it is not clear where the function's argument ends, so use brackets")
        return argument

    def call(self, name: str, primes: str) -> Expression:
        argument = self.argument()

        def apply(case: Case) -> Any:
            function = case.given.get(name + primes) or case.given.get(name) or FUNCTIONS[name]
            for _ in primes if name + primes not in case.given else "":
                function = derivatives.of_function(function)
            given, case.exact = argument(case), case.exact and function in FUNCTIONS.values()
            if np.ndim(given) > 1 and function in (np.max, np.min, np.exp):
                raise Unreadable(f"{name} of a matrix, or of several vectors, has two readings")
            value = np.asarray(function(given), dtype=float)[()]
            return value / np.log(case.log_base) if name == "log" else value

        return apply

    def fraction(self, token: Token) -> Expression:
        (top, bottom), given = token.parts, self.known.given
        d, name = flat(top[:1]), f"{flat(top)}/{flat(bottom)}"
        if name in given:
            return lambda case: case.value(name)
        is_derivative = d in ("∂", "d") and flat(bottom[:1]) == d and len(bottom) > 1
        if not is_derivative:
            return _joined(_divided, self.inner(top), self.inner(bottom))
        if len(top) > 1 and d in given:
            raise Unreadable(rf"the case has a d, so {name} has two readings. Write \partial")
        if flat(top[1:2]).startswith("^"):
            return lambda case: case.value(name)  # a second derivative, which the case must give
        if callable(given.get(flat(top[1:]))):
            raise Unreadable(f"{name} does not say what {flat(top[1:])} is applied to")
        return self.derivative(self.inner(top[1:]) if top[1:] else self.term(), bottom[1:])

    def over_an_index(self, sign: str) -> Expression:
        below, above = self.take("_"), self.take("^")
        if not (below and re.fullmatch(r"\w(=.+)?", flat(below.parts[0]))):
            raise Unreadable(f"{sign} needs an index under it, such as i = 1")
        index, *first = below.parts[0]
        low = self.inner(first[1:] or [Token("number", "1")])
        high, body = self.inner(above.parts[0]) if above else None, self.term()

        def total(case: Case) -> Any:
            values, outer = list[Any](), case.indices
            last = _whole(high(case)) if high else None
            for i in count(_whole(low(case))):
                if last is not None and i > last:
                    break
                if len(values) > MAX_TERMS:
                    raise Unreadable(f"{sign} must run over a list, of at most {MAX_TERMS:,} terms")
                case.indices = outer | {index.text: i}
                try:
                    values.append(body(case))
                except PastTheEnd:  # with no upper limit, it runs to the end of its lists
                    if high or not values:
                        raise
                    break
            case.indices = outer
            found = OVER_AN_INDEX[sign](values, axis=0)
            if sign.startswith("arg") and values.count(values[found]) > 1:
                raise Undecided(f"the {sign} is a tie")
            return found + low(case) if sign.startswith("arg") else found

        return total

    def cases(self, table: Token) -> Expression:
        branches = []
        for (row,) in table.parts:
            value, *cells = row.parts
            test = [t for cell in cells for t in cell if t.text not in ("if", "for", "when")]
            branches.append(
                (row, self.inner(_unpunctuated(value)), self.condition(_unpunctuated(test)))
            )

        def choose(case: Case) -> Any:
            taken = [(row, value) for row, value, holds in branches if holds and holds(case)]
            taken = taken or [(row, value) for row, value, holds in branches if not holds]
            for row, _ in taken:
                row.reached = True
            chosen = [value(case) for _, value in taken]
            return chosen[0] if chosen and np.allclose(chosen, chosen[0]) else np.nan

        return choose

    def condition(self, tokens: list[Token]) -> Expression | None:
        if flat(tokens) in ("otherwise", "else"):
            return None
        signs, parts = zip(*split(tokens, RELATIONS - {"≈"}), strict=True)
        if len(parts) < 2:
            raise Unreadable(f"the checker cannot read the condition {flat(tokens)}")
        sides, orders = [self.inner(part) for part in parts], [ORDERS[s.text] for s in signs[1:]]
        return lambda case: all(f(sides[i](case), sides[i + 1](case)) for i, f in enumerate(orders))


def half_a_unit(number: Token) -> float:
    """Half of the last digit that counts. In "about 1100", the zeros do not."""
    whole, point, decimals = number.text.partition(".")
    zeros = 0 if point or number.rounded else len(whole) - len(whole.rstrip("0") or "0")
    return 0.5 * 10.0 ** (zeros - len(decimals))


def _joined(operation: Callable[..., Any], *operands: Expression) -> Expression:
    return lambda case: operation(*(operand(case) for operand in operands))


def _times(a: Any, b: Any) -> Any:
    """A vector is a column, so it needs ⊤ or a dot to multiply another."""
    if not (np.ndim(a) and np.ndim(b)):
        return a * b
    product = _column((a if a.ndim > 1 else a[:, None]) @ b)
    return product.reshape(())[()] if product.size == 1 else product


def _column(table: Any) -> Any:
    return table[:, 0] if table.shape[1:] == (1,) else table


def _unpunctuated(tokens: list[Token]) -> list[Token]:
    return tokens[:-1] if flat(tokens[-1:]) in (",", ".") else tokens


def _divided(top: Any, bottom: Any) -> Any:
    if np.ndim(top) and np.ndim(bottom):
        raise Unreadable("one vector cannot divide another")
    return top / bottom


def _root(x: Any, n: Any = 2) -> Any:
    return np.sign(x) * np.abs(x) ** (1 / n) if n % 2 == 1 else x ** (1 / n)


def _between_bars(value: Any) -> Any:
    if np.ndim(value) == 1:
        raise Unreadable(r"| | round a vector has two readings. For its length, write \lVert")
    return np.linalg.det(value) if np.ndim(value) else np.abs(value)


def _power(base: Any, exponent: Any) -> Any:
    if np.ndim(base) == 1 or np.ndim(exponent) > 1:
        raise Unreadable("a power of a vector, or by a matrix, has two readings")
    return np.linalg.matrix_power(base, _whole(exponent)) if np.ndim(base) == 2 else base**exponent


def _whole(value: Any) -> int:
    if not abs(value) <= MAX_TERMS or value != int(value):
        raise Unreadable(f"{value:g} should be a whole number, of at most {MAX_TERMS:,}")
    return int(value)
