"""An equation's tokens as statements, such as `a = b = c`. No relation is left out of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from lessonkit.equations.tokens import RELATIONS, Token, flat, read, split, walk

ARROWS = {"⟹", "⟸", "⟺"}
BETWEEN = {",", ";", ".", " ", "∴", "and", "so", "where", "since", "because", *ARROWS}
OPERATORS = {"+", "−", "×", "⋅"}


@dataclass(eq=False)
class Statement:
    tokens: list[Token]
    after: str = ""  # what parts it from the one before: a sign, a word, or "" for a new row
    aside: bool = False  # a reason beside a derivation, or a brace's label


def statements(math: Element) -> list[Statement]:
    found: list[Statement] = []
    latest: dict[int, Statement] = {}  # in each column, which the next row may carry on
    for number, cells in enumerate(_rows(read(math))):
        for token in walk([token for cell in cells for token in cell]):
            token.row = number
        for column, (tokens, indented) in enumerate(_columns(cells)):
            aside, after = column > 0 and _is_words(tokens), ""
            if aside and not _relates(tokens):
                continue
            for before, piece in split(tokens, BETWEEN):
                if before and after not in ARROWS:
                    after = before.text.strip() or after
                if not (piece := [token for token in piece if token.kind != "gap"]):
                    continue
                is_set_in = indented or (before is not None and before.kind == "gap")
                goes_on = RELATIONS | (OPERATORS if is_set_in else OPERATORS - {"−"})
                if column in latest and piece[0].text in goes_on and after not in ARROWS:
                    latest[column].tokens += piece
                else:
                    found.append(Statement(piece, after, aside))
                    latest[column] = found[-1]
                after = ""
    return found + [label for each in found for label in _labels(each.tokens)]


def _rows(tokens: list[Token]) -> list[list[list[Token]]]:
    """The cells of each row of a derivation. Anything else is one cell."""
    if not tokens or tokens[0].kind != "table" or flat(tokens[1:]).strip(" .,"):
        return [[tokens]]
    rows = [row.parts for (row,) in tokens[0].parts]
    return [inner for cells in rows for inner in (_rows(cells[0]) if len(cells) == 1 else [cells])]


def _columns(cells: list[list[Token]]) -> Iterator[tuple[list[Token], bool]]:
    """The equations that stand side by side in a row, and whether each has no left side."""
    tokens, indented = list[Token](), not cells[0]
    for i in range(0, len(cells), 2):
        pair = [token for cell in cells[i : i + 2] for token in cell]
        ends_open = bool(tokens) and tokens[-1].text in RELATIONS | OPERATORS
        starts = pair[0].text if pair else ""
        goes_on = (cells[i] and starts in RELATIONS) or (starts in OPERATORS and not _relates(pair))
        if i and not (ends_open or goes_on):
            yield tokens, indented
            tokens, indented = [], not cells[i]
        tokens += pair
    yield tokens, indented


def _relates(tokens: list[Token]) -> bool:
    return any(token.text in RELATIONS for token in walk(tokens))


def _is_words(tokens: list[Token]) -> bool:
    first = next((token for token in tokens if token.kind != "gap"), Token("gap"))
    return first.kind == "prefix" or (first.kind == "name" and len(first.text) > 2)


def _labels(tokens: list[Token]) -> Iterator[Statement]:
    """What each brace says of the part that it marks. Words alone claim nothing."""
    for brace in [token for token in tokens if token.kind == "label"]:
        part, label = brace.parts
        if label and label[0].text in RELATIONS:
            yield Statement(part + label, aside=True)
        elif _relates(label):
            yield Statement(label, aside=True)
        elif label and not _is_words(label):
            yield Statement([*part, Token("sign", "=", row=brace.row), *label], aside=True)
    for token in tokens:
        for inner in token.parts if token.kind != "label" else []:
            yield from _labels(inner)
