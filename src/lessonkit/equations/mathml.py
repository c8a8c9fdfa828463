"""LaTeX to MathML, refusing what would not show what its author meant, and MathML to words."""

import html
import re
import unicodedata
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from lessonkit.document import Mistake

CONVERTER = LatexToMathML(fancy_error=False)
ROUNDED = "70000000000000000007"  # digits that ride through the converter on the end of a number
# 1,000 is one number, unless it is inside brackets, where it may be a pair.
THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(,\d{3})+(?!\d|,\d|[^(\[]*[)\]])")
SIGNS = {"=": "equals", "+": "plus", "−": "minus", "×": "times", "⋅": "times", "/": "over"}
SIGNS |= {"≥": "is at least", "≤": "is at most", "<": "is less than", ">": "is greater than"}
SIGNS |= {"≈": "is about", "≠": "is not", "∑": "the sum", "∂": "partial", "′": "prime"}
SIGNS |= {"^": "hat", "ˆ": "hat", "\u0302": "hat", "‾": "bar", "¯": "bar", "\u2061": ""}
PATTERNS = {
    "mfrac": "{0} over {1}",
    "msub": "{0} sub {1}",
    "msup": "{0} to the power {1}",
    "msubsup": "{0} sub {1} to the power {2}",
    "munderover": "{0} from {1} to {2} of",
    "mroot": "root {1} of {0}",
}


def typeset(latex: str, display: bool) -> str:
    if re.search(r"(?<!\\)%", latex):
        raise Mistake(r"% would hide the rest of this equation. Write a percent sign as \%.")
    if r"\\" in latex and not re.search(r"\\begin|\\substack", latex):
        raise Mistake(r"\\ breaks a line only inside \begin{aligned} ... \end{aligned}.")
    latex = latex.replace("\xa0", " ")  # typed by accident; LaTeX's own is ~
    unnumbered = re.sub(r"\{(align|equation|gather)\}", r"{\1*}", latex)  # as in Jupyter
    unnumbered = THOUSANDS.sub(lambda found: found[0].replace(",", "{,}"), unnumbered)
    try:
        markup = CONVERTER.convert_with_local_state(unnumbered, displaystyle=display)
        return re.sub(rf"<mn>([^<]*){ROUNDED}<", r'<mn data-rounded="">\1<', markup)
    except LatexError as error:
        cause = str(error).split(": ", 1)[-1]  # without its offset in bytes
        raise Mistake(f"The LaTeX '{' '.join(latex.split())}' does not parse: {cause}") from None


def as_rounded(latex: str) -> str:
    """The LaTeX of some numbers, which `typeset` will then label as rounded."""
    return re.sub(
        r"10\^\{.*?\}|(\d)(?![\d.]|\{,)", lambda m: m[0] + (ROUNDED if m[1] else ""), latex
    )


def tree(mathml: str) -> Element:
    return fromstring(re.sub(r"&\w+;", lambda name: html.escape(html.unescape(name[0])), mathml))


def numbers_touch(math: Element) -> bool:
    """Whether two numbers stand side by side, where they would be read as one."""

    def edge(part: Element, end: int) -> str:
        scripted = end == 0 and part.tag in ("msup", "msub")
        return edge(part[end], end) if len(part) and (part.tag == "mrow" or scripted) else part.tag

    rows = (row for row in math.iter() if row.tag in ("math", "mrow", "mtd", "msqrt"))
    return any(edge(a, -1) == edge(b, 0) == "mn" for row in rows for a, b in pairwise(row))


def spoken(part: Element) -> str:
    """The equation in words, for where there can be only text."""
    if not len(part):
        symbol = (part.text or "").strip()
        return SIGNS.get(symbol, unicodedata.normalize("NFKC", symbol))
    parts = [spoken(child) for child in part]
    if part.tag in PATTERNS:
        long = (child.tag in ("mrow", "mfrac") and len(child) > 1 for child in part)
        parts = [f"({words})" if group else words for words, group in zip(parts, long, strict=True)]
        words = PATTERNS[part.tag].format(*parts)
        return re.sub(r"to the power prime$", "prime", re.sub("to the power 2$", "squared", words))
    words = " ".join(filter(None, parts))
    return f"the square root of ({words})" if part.tag == "msqrt" else words
