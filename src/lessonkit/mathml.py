"""A Markdown extension that turns LaTeX into MathML, and refuses what it cannot read."""

import html
import re
from xml.etree.ElementTree import Element

from markdown import Extension, Markdown
from markdown.treeprocessors import Treeprocessor
from markdown.util import AtomicString
from math_core import LatexError, LatexToMathML
from pymdownx.arithmatex import ArithmatexExtension

from lessonkit.errors import PageError

CONVERTER = LatexToMathML(fancy_error=False)
LEFT_OVER = re.compile(r"\$|\\[a-zA-Z]{2,}")


class MathExtension(Extension):
    """Adds each character that its equations use to `glyphs`."""

    def __init__(self, glyphs: set[str]) -> None:
        super().__init__()
        self.glyphs = glyphs

    def extendMarkdown(self, md: Markdown) -> None:
        bare = {"tex_inline_wrap": ["", ""], "tex_block_wrap": ["", ""]}
        ArithmatexExtension(generic=True, **bare).extendMarkdown(md)
        md.treeprocessors.register(Typesetter(md, self.glyphs), "mathml", 12)  # after "inline"


class Typesetter(Treeprocessor):
    def __init__(self, md: Markdown, glyphs: set[str]) -> None:
        super().__init__(md)
        self.glyphs = glyphs

    def run(self, root: Element) -> None:
        for element in root.iter():
            if element.get("class") == "arithmatex":
                self.typeset(element)
            elif element.tag not in ("code", "pre"):
                _refuse_raw_latex(element.text)
            _refuse_raw_latex(element.tail)

    def typeset(self, element: Element) -> None:
        latex, display = html.unescape(element.text or ""), element.tag == "div"
        if slip := _slip(latex, element.tail or ""):
            raise PageError(f"In the LaTeX '{latex.strip()}': {slip}", latex)
        try:
            mathml = CONVERTER.convert_with_local_state(latex, displaystyle=display)
        except LatexError as error:
            cause = str(error).split(": ", 1)[-1]  # without its offset in bytes
            raise PageError(f"The LaTeX '{latex.strip()}' does not parse: {cause}", latex) from None
        self.glyphs.update(html.unescape(re.sub("<.*?>", "", mathml)))
        if display:  # it scrolls when it is too wide, so a keyboard must be able to reach it
            element.attrib = {"class": "equation", "tabindex": "0"}
            mathml = mathml.replace("<math", "<math data-search-exclude", 1)
        else:  # a browser would otherwise break the line between an equation and its comma
            element.attrib = {"class": "inline-math"}
            tail = element.tail or ""
            element.tail = tail.lstrip(".,;:?!)")
            mathml += tail.removesuffix(element.tail)
        element.text = AtomicString(self.md.htmlStash.store(mathml))


def _slip(latex: str, after: str) -> str | None:
    """What is wrong with LaTeX that parses, but would not show what its author meant."""
    if re.search(r"(?<!\\)%", latex):
        return r"% would hide the rest of the line. Write a percent sign as \%."
    if r"\\" in latex and not re.search(r"\\begin|\\substack", latex):
        return r"\\ breaks a line only inside \begin{aligned} ... \end{aligned}."
    if after[:1].isdigit():
        return r"this looks like two sums of money. Write a dollar sign as \$."
    return None


def _refuse_raw_latex(text: str | None) -> None:
    if text and (found := LEFT_OVER.search(text)):
        near = text[max(found.start() - 15, 0) : found.end() + 15]
        raise PageError(
            f"Raw LaTeX would reach the reader, near '{near.strip()}'. Pair each $ with no space "
            r"just inside it, put blank lines around $$ ... $$, and write a dollar sign as \$. "
            r"In a table, write a bar as \mid.",
            text[found.start() : found.end() + 15],
        )
