"""LaTeX to MathML, refusing what would not show what its author meant, and MathML to words."""

import html
import re
import unicodedata
from collections.abc import Iterator
from itertools import pairwise
from xml.etree.ElementTree import Element, fromstring

from math_core import LatexError, LatexToMathML

from lessonkit.document import Mistake

CONVERTER = LatexToMathML(fancy_error=False, macros={"mbox": r"\text", "pmb": r"\boldsymbol"})
ROUNDED = "70000000000000000007"  # digits that ride through the converter on the end of a number
# 1,000 is one number, unless it is inside brackets, where it may be a pair.
THOUSANDS = re.compile(r"(?<![\d.,])\d{1,3}(,\d{3})+(?!\d|,\d|[^(\[]*[)\]])")
DEFINITION = re.compile(r"\\((re)?newcommand|def|DeclareMathOperator\*?)\s*\{?\\\w+\}?")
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


def typeset(latex: str, display: bool, commands: str = "") -> str:
    """`commands` are the definitions that earlier equations made."""
    if re.search(r"(?<!\\)%", latex):
        raise Mistake(r"% would hide the rest of this equation. Write a percent sign as \%.")
    if r"\\" in latex and not re.search(r"\\begin|\\substack", latex):
        raise Mistake(r"\\ breaks a line only inside \begin{aligned} ... \end{aligned}.")
    if found := re.search(r"\\(eq)?ref\b", latex):
        advice = "Put the equation in '/// equation | name', and link to it as [it](#eq-name)."
        raise Mistake(f"{found[0]} is not set. {advice}")
    try:
        markup = CONVERTER.convert_with_local_state(
            _as_in_jupyter(commands + latex), displaystyle=display
        )
        # A browser takes a sign with only words beside it for one large sign, and leaves no space.
        markup = re.sub("(</mo><mtext>[^<]*</mtext>)</mrow>", r"\1<mi></mi></mrow>", markup)
        return re.sub(rf"<mn>([^<]*){ROUNDED}<", r'<mn data-rounded="">\1<', markup)
    except LatexError as error:
        cause = str(error).split(": ", 1)[-1]  # without its offset in bytes
        raise Mistake(f"The LaTeX '{' '.join(latex.split())}' does not parse: {cause}") from None


def _as_in_jupyter(latex: str) -> str:
    """The same mathematics, in the part of LaTeX that the converter has."""
    latex = re.sub(r"\\label\{.*?\}", "", latex.replace("\xa0", " "))  # LaTeX's own space is ~
    latex = THOUSANDS.sub(lambda found: found[0].replace(",", "{,}"), latex)
    latex = re.sub(
        r"\\(?:re)?newcommand\s*\{?(\\\w+)\}?", r"\\providecommand{\1}{}\\renewcommand{\1}", latex
    )
    if "{eqnarray" in latex:
        latex = re.sub(r"(&[^&\n]*?)&", r"\1 ", latex).replace("{eqnarray", "{align")
    latex = re.sub(r"\{(align|equation|gather)\}", r"{\1*}", latex.replace("{split}", "{aligned}"))
    if r"\tag" in latex and not re.search(r"\{(align|equation|gather)\*\}", latex):
        rows = re.fullmatch(r"(?s)\s*\\begin\{aligned\}(.*)\\end\{aligned\}\s*", latex)
        name, inside = ("align*", rows[1]) if rows else ("equation*", latex)
        latex = rf"\begin{{{name}}}{inside}\end{{{name}}}"
    return latex


def definitions(latex: str) -> Iterator[str]:
    """Each `\\newcommand` and the like, whole."""
    for start in DEFINITION.finditer(latex):
        depth = 0
        for brace in re.compile(r"(?<!\\)[{}]").finditer(latex, start.end()):
            depth += 1 if brace[0] == "{" else -1
            if not depth:
                yield latex[start.start() : brace.end()]
                break


def characters(mathml: str) -> str:
    """What the equation shows, with no layout."""
    return html.unescape(re.sub("<.*?>", "", mathml)).replace("\u2061", "")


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
