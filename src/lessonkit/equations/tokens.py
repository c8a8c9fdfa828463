"""MathML as the tokens that a reader sees, in order.

Invisible grouping is dropped, so `{a + b}c` reads as it looks: a + bc.
"""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from xml.etree.ElementTree import Element

RELATIONS = {"=", "≈", "≠", "<", "≤", ">", "≥"}
SPELLINGS = {"⩾": "≥", "⩽": "≤", "≔": "=", "ϵ": "ε", "⋆": "∗", "÷": "/", "∥": "‖", "·": "⋅"}
ACCENTS = {"ˆ": "\u0302", "^": "\u0302", "¯": "\u0304", "‾": "\u0304", "˜": "\u0303", "~": "\u0303"}
SPELLINGS |= {"⇔": "⟺", "⇒": "⟹", "⇐": "⟸"}
UNITS = {"mm", "cm", "km", "mg", "kg", "ml", "ms"}  # also when no space is set before them
SCRIPTS = {"msub": "_", "munder": "_", "msup": "^", "mover": "^"}
SCRIPTS |= {"msubsup": "_^", "munderover": "_^"}
OPENS, CLOSES = {"(", "[", "{"}, {")", "]", "}"}


class Unreadable(Exception):
    """The checker does not know what this means, and will not guess."""

    row = 0


class NoValue(Unreadable):
    """The case gives a symbol no value."""


class Undecided(Exception):
    """This case settles nothing, though others may."""


@dataclass(eq=False)
class Token:
    kind: str  # number, name, sign, gap, fraction, choose, root, table, row, label, _ or ^
    text: str = ""
    parts: list[list["Token"]] = field(default_factory=list)
    rounded: bool = False  # a number that is right only to the digits shown
    is_unit: bool = False  # a word that is set as one, as in 7\text{ cm}
    spaced: str = ""  # its words as they were set, since `text` runs them together
    row: int = 0  # of a derivation
    reached: bool = False  # for a branch of `cases`: whether any case has taken it


def walk(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        for part in token.parts:
            yield from walk(part)


def flat(tokens: list[Token]) -> str:
    """The tokens as text, which is also how a symbol is named: w_1, ŷ, ∂ℓ/∂p."""

    def text(token: Token) -> str:
        inside = "/".join(map(flat, token.parts))
        primes = token.kind == "^" and not inside.strip("′")
        return inside if primes else token.text + inside

    return "".join(text(token) for token in tokens if token.kind != "label")


def written(tokens: list[Token]) -> str:
    """The tokens as text for a message, with the brackets that one line needs."""

    def text(token: Token) -> str:
        parts = [f"({written(p)})" if len(p) > 1 else written(p) for p in token.parts]
        if token.kind in ("table", "label"):
            return "…" if token.kind == "table" else ""
        return flat([token]) if "′" in flat([token])[:1] else token.text + "/".join(parts)

    return "".join(text(token) + (" " if token.kind == "prefix" else "") for token in tokens)


def read(part: Element) -> list[Token]:
    tag, text = part.tag, (part.text or "").strip().replace("″", "′′")
    if tag == "mn":
        return [Token("number", text, rounded="data-rounded" in part.attrib)]
    if tag in ("mi", "mo", "mtext"):
        if text in ("", "\u2061", "\u2063"):
            return []
        if tag == "mo" and text == "," and part.get("rspace") == "0":
            return [Token("gap")]  # as in 1{,}200
        kind = "name" if text.isalpha() or (tag != "mo" and text not in "%.⊤") else "sign"
        if len(text) > 1 and RELATIONS & set(text):
            raise Unreadable(rf"“{text}” has its relation inside \text. Set it as mathematics")
        # Words that end in a space, as in \text{new } b, belong to the symbol after them.
        joins = tag == "mtext" and (part.text or "")[-1].isspace()
        spaced, text = text, text if joins else "".join(text.split())
        is_upright = tag == "mtext" or part.get("mathvariant") == "normal"
        is_unit = text in UNITS or (is_upright and len(text) == 1 and text not in "edT")
        is_unit = is_unit or (tag == "mtext" and (part.text or "")[0].isspace())
        kind, text = "prefix" if joins else kind, SPELLINGS.get(text, text)
        return [Token(kind, text, is_unit=is_unit, spaced=spaced)]
    if tag == "mspace":
        width = float(re.sub(r"[^-\d.]", "", part.get("width", "0")))
        return [Token("gap", " " if width >= 1 else "")] if width > 0 else []
    parts = [read(child) for child in part if _is_content(child)]
    if tag in ("mover", "munder") and flat(parts[0][-1:]) in ("⏟", "⏞"):
        return [*parts[0][:-1], Token("label", "", [parts[0][:-1], parts[1]])]
    if part.get("accent") or part.get("accentunder"):
        if (accent := flat(parts[1])) in ("⏟", "⏞"):
            return [*parts[0], *parts[1]]
        name = flat(parts[0]) + ACCENTS.get(accent, accent)
        return [Token("name", unicodedata.normalize("NFC", name))]
    if tag in SCRIPTS:
        scripts = zip(SCRIPTS[tag], parts[1:], strict=True)
        return [*parts[0], *(Token(kind, kind, [script]) for kind, script in scripts)]
    if tag == "mfrac":
        return [Token("choose" if part.get("linethickness") == "0" else "fraction", "", parts)]
    if tag in ("mroot", "mtable", "mtr"):
        return [Token(tag[1:].replace("tr", "row"), "√" if tag == "mroot" else "", parts)]
    tokens = _joined([token for inner in parts for token in inner])
    return [Token("root", "√", [tokens])] if tag == "msqrt" else tokens


def _is_content(part: Element) -> bool:
    """Whether it is neither invisible, nor the margin that holds a line's number."""
    return part.tag != "mphantom" and "width: 50%" not in part.get("style", "")


def _joined(tokens: list[Token]) -> list[Token]:
    """The tokens, with the pieces of one number, of `:=` or of an ellipsis put together."""
    joined: list[Token] = []
    for token in tokens:
        last = [(before.kind, before.text) for before in joined[-2:]]
        if token.kind == "number" and last[-1:] == [("sign", ".")]:
            token.text = joined.pop().text + token.text
        elif len(last) == 2 and (last[0][0], last[1]) == ("number", ("gap", "")):
            if token.kind == "number" and re.fullmatch(r"\d{3}(\.\d*)?", token.text):
                token.text = joined[-2].text + token.text
                del joined[-2:]
        elif token.text in (".", "⋅") and last[-1:] in ([("sign", token.text)], [("sign", "…")]):
            token = replace(joined.pop(), text="…")
        elif token.text in ("max", "min") and last[-1:] == [("name", "arg")]:
            token.text = joined.pop().text + token.text
        elif token.text == "=" and last[-1:] == [("sign", ":")]:
            joined.pop()
        joined.append(token)
    return joined


def split(tokens: list[Token], at: set[str]) -> Iterator[tuple[Token | None, list[Token]]]:
    """The stretches between such tokens outside all brackets, each after the token before it."""
    before, stretch, depth = None, list[Token](), 0
    for token in tokens:
        if token.text in at and not depth:
            yield before, stretch
            before, stretch = token, []
        else:
            depth += (token.text in OPENS) - (token.text in CLOSES)
            stretch.append(token)
    yield before, stretch
