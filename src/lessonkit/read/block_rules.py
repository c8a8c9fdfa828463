"""What markdown-it needs to know of our block syntax, beyond CommonMark."""

import re
from typing import Any

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock, html_block

MARKER = re.compile(r"(/{3,}) *(?:([\w-]+) *(?:\| *(.*?))?)?\s*")
LIKE_A_MARKER = re.compile(r"///|(?://|\\{3,}) *\w+ *\|")
OWNS_INDENTED = re.compile(r"(!!!|\?\?\?\+?) +\S|===[+!]* +\"")
DISPLAY = re.compile(
    r"\$\$((?:(?!\$\$).)+)\$\$|\\\[(.+)\\\]|(\\begin\{([a-z]+\*?)\}.+\\end\{\4\})", re.DOTALL
)


def add_to(parser: MarkdownIt) -> None:
    interrupts: Any = {"alt": ["paragraph", "reference", "blockquote", "list"]}
    for rule in (marker, equation, indented, verbatim):
        parser.block.ruler.before("table", rule.__name__, rule, interrupts)
    parser.block.ruler.at("html_block", html, interrupts)


def _line(state: StateBlock, line: int) -> str:
    """The line without its indent. One that is indented as code starts nothing."""
    start, end = state.bMarks[line] + state.tShift[line], state.eMarks[line]
    return "" if state.is_code_block(line) else state.src[start:end]


def _under(state: StateBlock, line: int, end: int, blank: bool) -> int:
    """Where the lines that are indented under this one end. With `blank`, they may have gaps."""
    last = line
    for at in range(line + 1, end):
        if state.isEmpty(at) and blank:
            continue
        if state.isEmpty(at) or state.sCount[at] < state.sCount[line] + 4:
            break
        last = at
    return last + 1


def _push(state: StateBlock, kind: str, start: int, end: int, content: str, **meta: Any) -> bool:
    token = state.push(kind, "", 0)
    token.map, token.content, token.meta, state.line = [start, end], content, meta, end
    return True


def marker(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """The first or last line of a block, with any options. The tree's builder pairs them up."""
    line = _line(state, start)
    if silent or not LIKE_A_MARKER.match(line):
        return bool(LIKE_A_MARKER.match(line))
    stop = _under(state, start, end, blank=False)
    options = state.getLines(start + 1, stop, state.sCount[start] + 4, False)
    return _push(state, "marker", start, stop, line, options=options)


def equation(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """An equation on lines of its own, in which a line may look like a list or a heading."""
    if not _line(state, start).startswith(("$$", "\\[", "\\begin{")):
        return False
    for stop in range(start + 1, end + 1):
        if found := DISPLAY.fullmatch(state.getLines(start, stop, state.blkIndent, False).strip()):
            latex = found[1] or found[2] or found[3]
            return silent or _push(state, "equation", start, stop, latex, display=True, alone=True)
        if state.isEmpty(stop):
            break
    return False


def indented(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """An admonition, a fold or a tab, whose indented text is not code."""
    line = _line(state, start)
    if silent or not OWNS_INDENTED.match(line):
        return bool(OWNS_INDENTED.match(line))
    stop, outer = _under(state, start, end, blank=True), (state.blkIndent, state.lineMax)
    token = state.push("indented_open", "", 1)
    token.map, token.meta = [start, stop], {"line": line}
    state.blkIndent, state.lineMax = state.sCount[start] + 4, stop
    state.md.block.tokenize(state, start + 1, stop)
    state.push("indented_close", "", -1)
    (state.blkIndent, state.lineMax), state.line = outer, stop
    return True


def verbatim(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """mkdocstrings' `::: name`, with its options."""
    if silent or not _line(state, start).startswith("::: "):
        return _line(state, start).startswith("::: ")
    stop = _under(state, start, end, blank=False)
    return _push(state, "verbatim", start, stop, "")


def html(state: StateBlock, start: int, end: int, silent: bool) -> bool:
    """CommonMark's HTML block, which here also ends at a marker or after `<div markdown>`."""
    line = _line(state, start)
    if re.fullmatch(r"<\w[^<>]*\smarkdown\b[^<>]*>\s*", line):
        end = start + 1
    elif line.startswith("<") and not re.match(r"<(!--|pre|script|style)", line):
        end = next((at for at in range(start, end) if MARKER.fullmatch(_line(state, at))), end)
    return html_block(state, start, end, silent)
