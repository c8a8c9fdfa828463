"""What markdown-it needs to know of equations, values and tags within a line.

`state.env["jupyter"]` is true in a notebook, whose Markdown is looser and is no one's mistake.
"""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

from markdown_it import MarkdownIt, rules_inline
from markdown_it.common.html_re import HTML_TAG_RE
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_ref

from lessonkit.read.attributes import VOID

Rule = Callable[[StateInline, bool], bool]

INSIDE = r"(?:\\.|[^$\\])+?"
MATH = re.compile(
    rf"\$\$(?P<display>.+?)\$\$|\$`(.+?)`\$|(?<![a-zA-Z0-9])\$(?!\s)({INSIDE})(?<!\s)\$(?!\d)"
    rf"|\$(?=\\[a-zA-Z]|[\^_])({INSIDE})(?<!\s)\$"  # it may touch a word, as in 2$\times$2
    r"|\\\((.+?)\\\)",
    re.DOTALL,
)
LOOSE_MATH = re.compile(
    rf"\$({INSIDE})\$(?!\d)|(?P<display>\\begin\{{([a-z]+\*?)\}}.+?\\end\{{\3\}})", re.DOTALL
)
MONEY = re.compile(r"(?<=[A-Z])\$ ?\d|\$\d(?>[\d,.]*[kKmM]?)(?![a-zA-Z]| ?[+=<>^\\])")
RAW_LATEX = re.compile(r"\$+|\\[a-zA-Z]{2,}")
BRACES = re.compile(r"\{\{.*?\}\}|\{+\s*[\w-]+\.\w.*?\}+")
UNREAD_HTML = re.compile(r"<(pre|code|script|style)\b.*?</\1>", re.DOTALL | re.IGNORECASE)


def add_to(parser: MarkdownIt) -> None:
    ruler = parser.inline.ruler
    ruler.before("escape", "equation", _placed(equation))
    ruler.before("escape", "value", _placed(value))
    ruler.at("html_inline", _placed(tag))
    ruler.at("link", _placed(rules_inline.link))
    ruler.at("image", _placed(rules_inline.image))
    if "footnote_ref" in ruler.get_all_rules():
        ruler.at("footnote_ref", _placed(partial(footnote_ref, always_match=True)))


def _placed(rule: Rule) -> Rule:
    """The rule, noting in its tokens how many lines of the paragraph come before them."""

    def placed(state: StateInline, silent: bool) -> bool:
        start, count = state.pos, len(state.tokens)
        matched = rule(state, silent)
        for token in state.tokens[count:]:
            token.meta.setdefault("down", state.src.count("\n", 0, start))
        return matched

    return placed


def _push(state: StateInline, silent: bool, end: int, kind: str, text: str, **meta: Any) -> bool:
    if not silent:
        token = state.push(kind, "", 0)
        token.content, token.meta = text, meta
    state.pos = end
    return True


def equation(state: StateInline, silent: bool) -> bool:
    if state.src[state.pos] not in "$\\":
        return False
    here, jupyter = (state.src, state.pos, state.posMax), state.env["jupyter"]
    found = MATH.match(*here)
    if not found and MONEY.match(*here):
        return _push(state, silent, state.pos + 1, "text_special", "$")
    if found := found or (LOOSE_MATH.match(*here) if jupyter else None):
        latex = next(filter(None, found.groups()))
        return _push(state, silent, found.end(), "equation", latex, display=bool(found["display"]))
    if not jupyter and (found := RAW_LATEX.match(*here)):
        near = state.src[state.pos :].split("\n")[0][:25]
        message = (
            f"Raw LaTeX would reach the reader, at '{near}'. Put it between two $ signs, with no "
            r"space just inside them. Write a dollar sign as \$, and in a table a bar as \mid."
        )
        return _push(state, silent, found.end(), "mistake", message)
    return False


def value(state: StateInline, silent: bool) -> bool:
    """A value, or what may have been meant as one."""
    found = BRACES.match(state.src, state.pos, state.posMax)
    return bool(found and _push(state, silent, found.end(), "value", found[0]))


def tag(state: StateInline, silent: bool) -> bool:
    """An HTML tag, but not the `<t and q>` of "if p<t and q>t"."""
    if state.src[state.pos] != "<":
        return False
    rest = state.src[state.pos :]
    if not (found := UNREAD_HTML.match(rest) or HTML_TAG_RE.match(rest)):
        return False
    opens = re.match(r"<([\w-]+)", found[0])
    name = opens[1].lower() if opens else ""
    needs_an_end = name and name not in VOID and not re.search("=|/>$", found[0])
    if needs_an_end and not state.env.get("html") and f"</{name}" not in rest.lower():
        return False
    return _push(state, silent, state.pos + found.end(), "tag", found[0])
