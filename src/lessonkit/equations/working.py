"""A true equation, worked through on one example with small round numbers."""

import re
import warnings
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count, pairwise
from typing import Any

import numpy as np

from lessonkit.equations import mathml
from lessonkit.equations.case import Case, Drawn, Maker, PastTheEnd
from lessonkit.equations.expressions import END, FUNCTIONS, OVER_AN_INDEX, Reader
from lessonkit.equations.relations import relations
from lessonkit.equations.statements import statements
from lessonkit.equations.tokens import CLOSES, OPENS, RELATIONS, Token, flat, read, split

DIGITS = 4
MOST = 4  # entries of a list, or terms of a sum, that are written out
ONE_LINE = 26  # characters, which fit a phone
TALL = {"(": r"\left(", ")": r"\right)", "[": r"\left[", "]": r"\right]"}
HIDES = {0: 22, 1: 18, 0.5: 4}  # how far each hides the work of a symbol that it stands for
SIGNS = {"−": "-", "{": r"\{", "}": r"\}", "%": r"\%", "∑": r"\sum ", "∏": r"\prod "}


def round_cases(make: Maker) -> list[Drawn]:
    """What the function gives when its random numbers are rounded, where it can use them."""
    found = []
    for seed, grain in enumerate([1, 0.5, 0.1] * 20):
        with suppress(Exception), warnings.catch_warnings(action="error"):
            found.append(Drawn(make, seed, grain=grain))
    return found


def worked(markup: str, cases: Sequence[Drawn]) -> tuple[list[str], list[str]]:
    """As MathML: what the symbols are taken to be, and each line with those numbers in it.
    Both are empty if no case makes every line true, or if the numbers as shown would mislead."""
    lines = [line.tokens for line in statements(mathml.tree(markup)) if not line.aside]
    examples = []
    for drawn in cases:
        with suppress(Exception), np.errstate(all="raise", under="ignore"):
            if all(step.truth(Case(drawn)) for line in lines for step in relations(line)):
                examples.append(Example(drawn, lines))
    for example in sorted(examples, key=lambda each: each.awkwardness):
        with suppress(Exception):
            if example.taken and example.adds_up():
                given = (f"{symbol} = {value}" for symbol, value in example.taken.items())
                return (
                    [mathml.typeset(each, display=False) for each in given],
                    [mathml.typeset(line, display=True) for line in example.lines],
                )
    return [], []


def _length(latex: str) -> float:
    """A sign between two numbers has room round it."""
    shown = re.sub(r"\\[a-zA-Z]{4,}|[{}^_\\]", "", latex.replace(r"\times", "×"))
    return len(shown.replace(" ", "")) + len(re.findall("[-+×=≈] ", shown)) / 2


def _wrapped(step: str) -> str:
    """A long sum or product, carried on in further rows. It breaks outside brackets if it can."""
    pieces, depths = [""], [0]
    for piece in re.split(r"(?<=[\d)}] )(?=[+-] |\\times )", step):
        before = "".join(pieces)
        if _excess(before, r"(?<!\\){|\\begin|\\left", r"(?<!\\)}|\\end|\\right"):
            pieces[-1] += piece
        else:
            pieces.append(piece)
            depths.append(2 * _excess(before, r"[(\[]", r"[)\]]") + piece.startswith(r"\times"))

    def rows(start: int, end: int) -> list[str]:
        whole = "".join(pieces[start:end])
        if _length(whole) <= ONE_LINE or end - start < 2:
            return [whole]
        least, found = min(depths[start + 1 : end]), [""]
        cuts = [i for i in range(start + 1, end) if depths[i] == least]
        for first, *rest in (rows(*span) for span in pairwise([start, *cuts, end])):
            fits = not rest and _length(found[-1] + first) <= ONE_LINE
            found[-1:] = [found[-1] + first] if fits else [found[-1], first, *rest]
        return list(filter(None, found))

    return r" \\ & \quad {} ".join(rows(1, len(pieces)))


def _excess(latex: str, opening: str, closing: str) -> int:
    return len(re.findall(opening, latex)) - len(re.findall(closing, latex))


class Example:
    def __init__(self, drawn: Drawn, lines: list[list[Token]]) -> None:
        self.case = Case(drawn)
        self.taken: dict[str, str] = {}  # each symbol that has been given a number
        self.found: set[str] = set()  # and each whose number a line works out
        self.numbers: list[float] = []
        self.sizes: dict[str, list[float]] = {}  # of what each symbol is taken to be
        self.sides: list[tuple[str, Any]] = []  # each with numbers in it, and its true value
        self.idle = 0  # how many terms come to nothing, and lines to 0 or 1
        self.ties = 0  # and how many comparisons are of a number with itself
        self.rough = False  # whether a number of this line has been rounded
        self.lines = [self._line(tokens) for tokens in lines]

    @property
    def awkwardness(self) -> float:
        """Long or rounded numbers are hard to follow. A 0, a 1, a half or a repeat hides a
        symbol's work."""
        sizes = [abs(number) for number in self.numbers]
        given = [size for own in self.sizes.values() for size in own]
        digits = sum(len(f"{size:.{DIGITS}g}") for size in sizes)
        digits += sum(HIDES.get(size, 0) for size in given) + 12 * (len(given) - len(set(given)))
        digits += 10 * sum(size != float(f"{size:.{DIGITS}g}") for size in given)
        extreme = sum(not 0.01 <= size < 1000 for size in sizes if size)
        digits += 2 * sum(number < 0 for number in self.numbers)
        return digits + 20 * self.idle + 100 * self.ties + 40 * extreme

    def adds_up(self) -> bool:
        """Whether a reader who works from the numbers as they are shown gets what is shown."""
        for latex, value in self.sides:
            found = self._value(read(mathml.tree(mathml.typeset(latex, display=True))))
            if not np.allclose(found, value, rtol=5e-3, atol=5e-4):
                return False
        return True

    def _value(self, tokens: list[Token]) -> Any:
        return sum(term(self.case) for term in Reader(tokens, self.case).terms())

    def _line(self, tokens: list[Token]) -> str:
        signs, sides = zip(*split(tokens, RELATIONS), strict=True)
        is_equal = all(sign.text in "=≈" for sign in signs[1:])
        texts, self.rough = list[str](), False
        for side in sides:
            is_found = signs[1].text in "=≈" and not (texts and len(sides) == 2)
            if is_found and self._is_one_symbol(side):
                texts.append(self._latex(side, fill=False))
                self.found.add(texts[-1])
            else:
                texts.append(self._latex(side, is_side=True))
                self.sides.append((texts[-1], self._value(side)))
                terms = Reader(side, self.case).terms()
                self.idle += sum(not np.any(term(self.case)) for term in terms)
        joins = ["≈" if sign.text == "=" and self.rough else sign.text for sign in signs[1:]]
        values = [self._number(self._value(side)) for side in (sides[-1:] if is_equal else sides)]
        self.idle += is_equal and values[0] in ("0", "1")
        self.ties += not is_equal and values[-1] == values[-2]
        self.ties += len(re.findall(r"(?<![\d.-])(-?[\d.]+) [<>≤≥] \1(?![\d.])", " ".join(texts)))
        steps = [f"{join} {text}" for join, text in zip(joins, texts[1:], strict=True)]
        if is_equal and texts[-1] != values[0]:
            steps.append(f"{'≈' if self.rough else '='} {values[0]}")
        elif not is_equal and [text.replace(" ", "") for text in texts] != values:
            later = zip(joins, values[1:], strict=True)
            rest = "".join(f" {join} {text}" for join, text in later if join not in "=≈")
            steps.append(rf"\qquad \text{{that is, }} {values[0]}{rest}")
        line = " ".join([texts[0], *steps])
        if _length(line) <= ONE_LINE:
            return line.replace(r"\qquad", r",\quad")
        rows = r" \\ &".join(map(_wrapped, steps)).replace(r"\qquad", "")
        start = f"{texts[0]} &" if len(texts[0]) < 12 else rf"&{_wrapped(texts[0])} \\ &"
        return rf"\begin{{aligned}} {start} {rows} \end{{aligned}}"

    def _is_one_symbol(self, side: list[Token]) -> bool:
        reader = Reader(side, self.case)
        if not self._has_a_value(reader):
            return False
        reader.atom()
        return reader.next is END

    def _has_a_value(self, reader: Reader) -> bool:
        """Whether what comes next is a symbol or a derivative, and no function or constant."""
        token, after = reader.next, reader.tokens[reader.at + 1 : reader.at + 2]
        if token.kind == "fraction":
            return flat(token.parts[0][:1]) == flat(token.parts[1][:1]) in ("∂", "d")
        if token.text == "∇":
            return True
        names = token.text, token.text + flat(after)
        is_function = token.text in FUNCTIONS or any(
            callable(self.case.given.get(n)) for n in names
        )
        is_other = token.text in ("e", "π", "if", "for", "when", "otherwise", *OVER_AN_INDEX)
        return token.kind in ("name", "prefix") and not (is_function or is_other)

    def _is_a_call(self, reader: Reader, is_side: bool) -> bool:
        """Whether what comes next is one of the case's own functions at work, as f₁(x) is, whose
        value a reader must be given. Alone on its side, it is what the line works out."""
        ahead = Reader(reader.tokens[reader.at :], self.case)
        names = ahead.next.text, flat(ahead.tokens[:2])
        if not any(callable(self.case.given.get(name)) for name in names):
            return False
        ahead.atom()
        return not (is_side and reader.at == 0 and ahead.next is END)

    def _take(self, symbol: str, value: Any) -> None:
        self.taken.setdefault(symbol, self._number(value))
        self.sizes[symbol] = np.abs(np.ravel(value)).round(9).tolist()

    def _latex(self, tokens: list[Token], fill: bool = True, is_side: bool = False) -> str:
        """With `fill`, numbers stand for the symbols, and × stands between them."""
        reader, pieces, bars, has_ended = Reader(tokens, self.case), list[str](), set[str](), False
        while (token := reader.next) is not END:
            start, starts, ends = reader.at, token.kind != "sign", True
            if fill and token.text in ("∑", "∏"):
                piece, starts = self._written_out(reader), True
            elif fill and (self._has_a_value(reader) or self._is_a_call(reader, is_side)):
                piece = self._number(value := reader.atom()(self.case))
                symbol = self._latex(reader.tokens[start : reader.at], fill=False)
                if not (self.case.indices or symbol in self.found):
                    self._take(symbol, value)
                is_first = not pieces or pieces[-1] in ("(", "[", ",", *RELATIONS)
                if piece[0] == "-" and (not is_first or reader.next.kind == "^"):
                    piece = f"({piece})"
            else:
                reader.at += 1
                piece = self._piece(token, reader, fill)
                if token.text in ("|", "‖"):
                    bars ^= {token.text}
                    starts, ends = token.text in bars, token.text not in bars
                    piece = rf"\{'l' if starts else 'r'}{'vert' if token.text == '|' else 'Vert'} "
                elif token.kind == "sign":
                    starts, ends = token.text in OPENS, token.text in CLOSES
                elif token.kind in ("_", "^"):
                    starts, ends = False, has_ended
                elif token.kind in ("name", "prefix"):
                    ends = token.text in ("e", "π")
            pieces += [r"\times", piece] if fill and has_ended and starts else [piece]
            has_ended = ends
        # Brackets grow round a fraction or a matrix.
        is_tall = any(token.kind in ("fraction", "table") for token in tokens)
        return " ".join(TALL.get(piece, piece) if is_tall else piece for piece in pieces)

    def _piece(self, token: Token, reader: Reader, fill: bool) -> str:
        if token.text == "{" and reader.next.kind == "table":
            reader.at += 1
            return self._table(reader.tokens[reader.at - 1], "cases", fill)
        if token.kind == "table":
            return self._table(token, "matrix", fill)
        if token.kind == "^" and not flat([token]).strip("′"):
            return "'" * len(flat([token]))
        is_part_of_a_name = token.kind == "_" or not flat([token]).strip("^′∗⊤")
        parts = [f"{{{self._latex(p, fill and not is_part_of_a_name)}}}" for p in token.parts]
        if token.kind == "root":
            return rf"\sqrt{''.join(f'[{part}]' for part in parts[1:])}{parts[0]}"
        if parts:
            start = {"fraction": r"\frac", "choose": r"\binom"}.get(token.kind, token.text)
            return start + "".join(parts)
        if token.text in FUNCTIONS:
            return rf"\{token.text}"
        if token.kind == "prefix" or (token.kind == "name" and len(token.text) > 1):
            return rf"\text{{{token.spaced}{' ' if token.kind == 'prefix' else ''}}}"
        return {"ŷ": r"\hat{y}"}.get(token.text) or SIGNS.get(token.text, token.text)

    def _table(self, table: Token, kind: str, fill: bool) -> str:
        rows = (" & ".join(self._latex(cell, fill) for cell in row.parts) for (row,) in table.parts)
        return rf"\begin{{{kind}}}" + r" \\ ".join(rows) + rf"\end{{{kind}}}"

    def _written_out(self, reader: Reader) -> str:
        """A sum or a product, term by term."""
        start = reader.at
        whole, own = reader.atom(), reader.tokens[start : reader.at]
        terms = list(self._terms(own))
        if len(terms) > MOST:
            self.numbers += [np.pi] * len(terms)  # so that a shorter example is preferred
            self._take(self._latex(own, fill=False), whole(self.case))
            return self._number(whole(self.case))
        joined = (" + " if own[0].text == "∑" else r" \times ").join(terms)
        return joined if len(own) == len(reader.tokens) else rf"\bigl( {joined} \bigr)"

    def _terms(self, tokens: list[Token]) -> Iterator[str]:
        _, below, *body = tokens
        index, *first = below.parts[0]
        last = self._value(body.pop(0).parts[0]) if body[0].kind == "^" else np.inf
        outer = self.case.indices
        with suppress(PastTheEnd):
            for i in count(int(self._value(first[1:])) if first else 1):
                if i > last:
                    break
                self.case.indices = outer | {index.text: i}
                yield self._latex(body)
        self.case.indices = outer
        for name, value in self.case.used.items():
            if 0 < np.size(value) <= MOST and np.ndim(value) == 1 and name[0] in flat(body):
                self._take(name, value)

    def _number(self, value: Any) -> str:
        if np.ndim(value) == 2:
            rows = (" & ".join(map(self._number, row)) for row in value)
            return r"\begin{bmatrix}" + r" \\ ".join(rows) + r"\end{bmatrix}"
        if np.ndim(value):
            return "(" + r",\, ".join(map(self._number, value)) + ")"
        value = round(float(value), 9) + 0.0
        text = np.format_float_positional(value, DIGITS, fractional=False, trim="-")
        self.rough |= abs(float(text) - value) > 1e-6 * abs(value)
        self.numbers.append(value)
        return text
