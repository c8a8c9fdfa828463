"""Reading a page's Markdown before it is rendered: its blocks, and its text outside code."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from textwrap import dedent
from typing import Any

import yaml

from lessonkit.errors import PageError

FENCE = re.compile(r"[ >]*(`{3,}(?=[^`]*$)|~{3,})")
HOLDS_INDENTED_TEXT = re.compile(r"[ ]*([-*+:]|\d+\.|!!!|/{3,})\s")
INLINE_CODE = r"(?<![\\`])(?P<ticks>`+)(?!`)(?:(?!\n\n).)+?(?<!`)(?P=ticks)(?!`)|<!--.*?-->"
MATH = r"(?<!\\)(?:\$\$.+?\$\$|\$(?!\s)(?:\\.|(?!\n\n)[^$\\])+?(?<!\s)\$)"
SPANS = re.compile(f"(?P<code>{INLINE_CODE})|(?P<math>{MATH})", re.DOTALL)
NEAR_MISS = re.compile(r" *(?:(?://|\\{3,}) *\w+ *\||\?\?\?)")
MARKER = re.compile(r"[ ]*(/{3,})[ ]*(?:([\w-]+)[ ]*(?:\|[ ]*(.*?))?)?\s*")


@dataclass
class Node:
    """A `/// name | argument` block, with its options and what it contains."""

    name: str
    argument: str = ""
    opening: str = ""
    slashes: str = ""
    near: str = ""  # the opening and what follows it, which tells it from others like it
    header: str = ""
    children: list["Node | str"] = field(default_factory=list)

    @property
    def options(self) -> dict[str, Any]:
        """The indented `name: value` lines under the opening line."""
        try:
            options = yaml.safe_load(dedent(self.header)) or {}
        except yaml.YAMLError:
            options = None
        if not isinstance(options, dict):
            raise PageError(
                "Indented lines straight after a block's first line are options, written "
                "'name: value'. Do not indent the block's text.",
                self.near,
            )
        return options

    @property
    def body(self) -> str:
        """The block's own text."""
        return dedent("".join(child for child in self.children if isinstance(child, str))).strip()

    def walk(self) -> Iterator["Node"]:
        """Every block inside this one, in the page's order."""
        for child in self.children:
            if isinstance(child, Node):
                yield child
                yield from child.walk()


def parse(markdown: str) -> Node:
    """The page as a tree of blocks."""
    stack = [Node("page")]
    offset = 0
    for line, is_code in _lines(markdown):
        top, near = stack[-1], markdown[offset : offset + 200]
        offset += len(line)
        indent = " " * (len(top.opening) - len(top.opening.lstrip()) + 4)
        if top.opening and not top.children and line.startswith(indent):
            top.header += line
        elif is_code or not (line.lstrip().startswith("///") or NEAR_MISS.match(line)):
            top.children.append(line)
        elif not (marker := MARKER.fullmatch(line)):
            raise PageError(
                "Start a block with three slashes and a bar, as in '/// details | Solution'.", line
            )
        elif marker[2]:
            stack.append(Node(marker[2], marker[3] or "", line.rstrip(), marker[1], near))
            top.children.append(stack[-1])
            if marker[1] == top.slashes:
                raise PageError(
                    f"The '{top.name}' block is still open where a '{marker[2]}' block starts. "
                    f"Close it with '{top.slashes}', or, to nest them, give it one more slash.",
                    top.near,
                )
        elif marker[1] == top.slashes:
            stack.pop()
        else:
            raise PageError(f"A line '{marker[1]}' closes no block.", top.near)
    if stack[1:]:
        raise PageError(f"Close this block with a line '{stack[-1].slashes}'.", stack[-1].near)
    return stack[0]


def rewrite(
    markdown: str, prose: Callable[[str], str], math: Callable[[str], str] = lambda text: text
) -> str:
    """The Markdown with its prose and its equations changed, and its code left alone."""

    def spans(text: str) -> Iterator[str]:
        end = 0
        for span in SPANS.finditer(text):
            yield prose(text[end : span.start()])
            yield math(span[0]) if span["math"] else span[0]
            end = span.end()
        yield prose(text[end:])

    done: list[str] = []
    text = ""
    for line, is_code in _lines(markdown):
        if is_code:
            done += [*spans(text), line]
        text = "" if is_code else text + line
    return "".join([*done, *spans(text)])


def _lines(markdown: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether it is in a comment or in a fenced or an indented block of code."""
    opening, fence, may_be_code, in_container = "", "", True, False
    for line in re.findall(r".*\n|.+", markdown):
        mark = FENCE.match(line)
        if fence == "-->" or (not fence and line.startswith("<!--")):
            opening, fence = opening if fence else line, "" if "-->" in line else "-->"
            yield line, True
        elif fence:
            yield line, True
            if mark and mark[1].startswith(fence) and not line[mark.end() :].strip():
                fence = ""
        elif mark:
            opening, fence = line, mark[1]
            yield line, True
        elif line.startswith(("    ", "\t")) and may_be_code and not in_container:
            if re.match(r" {4}/// \w", line):
                raise PageError("Indented, this block would be shown as code. Unindent it.", line)
            yield line, True
        else:
            if line.strip() and not line[0].isspace():
                opens = bool(HOLDS_INDENTED_TEXT.match(line))
                in_container = opens or (in_container and not may_be_code)
            may_be_code = not line.strip()
            yield line, False
    if fence:
        raise PageError(f"Close '{opening.strip()}' with '{fence}'.", opening)
