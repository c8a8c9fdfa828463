"""Typed text as it is printed: with curved quotes, dashes and emoji."""

import re

SIGNS = {"---": "—", "--": "–", "...": "…"}
TYPED = re.compile(r"""-{2,3}|\.{3}|["']|:[\w+-]+:""")


def typeset(text: str, starts: bool) -> str:
    """`starts` says whether nothing comes before the text, so that a quote there opens.

    >>> typeset('"It\\'s 1--2" :+1:', starts=True)
    '“It’s 1–2” 👍'
    """

    def printed(found: re.Match[str]) -> str:
        if found[0] in "\"'":
            before = text[found.start() - 1] if found.start() else " " if starts else "x"
            opens = before.isspace() or before in "([{-—\"'"
            return {'"': "”“", "'": "’‘"}[found[0]][opens]
        return SIGNS.get(found[0]) or _emoji(found[0])

    return TYPED.sub(printed, text)


def _emoji(name: str) -> str:
    from pymdownx.twemoji_db import aliases, emoji  # large, and seldom needed

    known = emoji.get(aliases.get(name, name), {})
    points = known.get("unicode_alt", known.get("unicode"))
    return "".join(chr(int(point, 16)) for point in points.split("-")) if points else name
