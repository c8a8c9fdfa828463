"""What CommonMark accepts, but would show with something lost or left raw."""

import re
from collections.abc import Iterator

from markdown_it.tree import SyntaxTreeNode

from lessonkit.document import Math, Nodes, Place, Problem, Text

RULER = re.compile(r"(?=.*\|)[|:\- ]*--[|:\- ]*")
BAR = r"Write a bar as \| in text or code. In an equation, write \mid, or \lVert and \rVert."
# What Material for MkDocs offers and this site does not set, with the mend for each.
NOT_SET = {
    r"^===[+!]* +\w": "Put a tab's title in double quotes.",
    r"^\*\[.+\]:": "Abbreviations are not set. Add the word to the glossary.",
    r"^: +\S": "Definition lists are not set. Use a list, or a table.",
    r"^-+8<-+": "Files are not included. Use a snippet block.",
    r"(?<!\S)==\w[^=\n]*(?<! )==(?!\w)": "Highlighting is not set. Use <mark>.",
    r"(?<!\S)\^\^\w[^^\n]*\^\^": "Underlining is not set. Use <ins>.",
    r"(?<!\S)\+\+[\w+-]+\+\+": "Keys are not set. Use <kbd>.",
    r"\{(\+\+|--|==|>>).+?(\+\+|--|==|<<)\}": "Tracked changes are not set. Use <ins> or <del>.",
    r":(material|octicons|fontawesome|simple)-[\w-]+:": "Icons are not set. Use an emoji.",
    r"^\[TOC\]$": "A page's contents are listed for you. Remove this.",
}


def found(
    token: SyntaxTreeNode, inside: Nodes, lines: list[str], place: Place, jupyter: bool
) -> Iterator[Problem]:
    """The slips in one block of Markdown, which has these lines and has been read as `inside`."""
    for down, line in enumerate(lines if token.type in ("paragraph", "code_block") else []):
        if re.match(r"\s*///+ *\w", line):
            yield Problem(place.down(down), "Indented, this block is only text. Unindent it.")
        elif token.type == "paragraph" and down and RULER.fullmatch(line):
            yield Problem(place.down(down - 1), f"This heading does not fit its table. {BAR}")
    if token.type == "paragraph" and not jupyter:
        words = "".join(n.text if isinstance(n, Text) and not n.literal else "x" for n in inside)
        for pattern, advice in NOT_SET.items():
            if slip := re.search(pattern, words, re.MULTILINE):
                down = words.count("\n", 0, slip.start())
                yield Problem(place.down(down), f"'{slip[0]}' would be shown as it is. {advice}")
    if token.type == "tr":
        cells = re.split(r"(?<!\\)\|", lines[0].lstrip("> ").strip())
        if len(cells) - (not cells[0]) - (not cells[-1]) > len(token.children):
            yield Problem(place, f"This row has more cells than its table. {BAR}")
        elif any("|" in math.latex for cell in inside for math in cell.find(Math)):
            yield Problem(place, rf"In a table, an equation's \| loses its backslash. {BAR}")
    if token.type == "fence":
        if len(lines) - token.content.count("\n") < 2 and not jupyter:
            yield Problem(place, f"Close '{lines[0].strip()}' with '{token.markup}'.")
        elif token.info.strip() == "mermaid":
            yield Problem(place, "The site draws no Mermaid diagram. Draw it with a snippet.")
