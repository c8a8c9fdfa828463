"""What the symbols of an equation mean, from the table of notation and a page's front matter."""

import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from itertools import pairwise

from lessonkit.document import Document, Math, Mistake, Node, is_a
from lessonkit.equations import mathml
from lessonkit.equations.tokens import Token, Unreadable, flat, read, walk

Meanings = Mapping[str, str]  # by each symbol's LaTeX


def of_notation(notation: Document) -> Iterator[tuple[str, Node]]:
    """Each symbol in the first column of the first table, with the cell beside it."""
    table = next((node for node in notation.root.children if is_a(node, "table")), None)
    rows: list[Node] = [node for node in table.walk() if is_a(node, "tr")] if table else []
    for symbols, meaning, *_ in (row.children for row in rows if row.children[1:]):
        yield from ((symbol.latex, meaning) for symbol in symbols.find(Math))


def explained(markup: str, *meanings: Meanings) -> list[tuple[str, str]]:
    """The equation's symbols as MathML, with their meanings. Those that share one are joined.
    The first table to have a symbol decides, even if it has only the m of m₁."""
    tables = [{_name(latex): (latex, said) for latex, said in own.items()} for own in meanings]
    groups: dict[str, set[str]] = {}
    for name in names(markup):
        spellings = name, re.split("[_′]", name)[0]
        if found := next((t[each] for t in tables for each in spellings if each in t), None):
            groups.setdefault(found[1], set()).add(found[0])
    return [(_inline(", ".join(sorted(symbols))), meaning) for meaning, symbols in groups.items()]


def names(markup: str) -> list[str]:
    """Each token that may be a symbol, with its subscript or its prime."""
    try:
        tokens = _without_subscripts(read(mathml.tree(markup)))
    except Unreadable:
        return []
    return [
        token.text + (flat([after]) if after.kind == "_" or flat([after]) == "′" else "")
        for token, after in pairwise([*tokens, Token("end")])
        if token.kind in ("name", "sign")
    ]


def _without_subscripts(tokens: list[Token]) -> list[Token]:
    inside = {id(each) for top in walk(tokens) if top.kind == "_" for each in walk(top.parts[0])}
    return [token for token in walk(tokens) if id(token) not in inside]


@lru_cache(maxsize=1024)
def _inline(latex: str) -> str:
    return mathml.typeset(latex, display=False)


@lru_cache(maxsize=1024)
def _name(latex: str) -> str:
    """A length goes by its bars, and any other symbol by all of it."""
    with suppress(Mistake, Unreadable):
        name = flat(read(mathml.tree(_inline(latex))))
        return "‖" if name.startswith("‖") else name
    return latex
