"""The HTML of a page's parts. Each block's own is beside its module."""

import re
from functools import lru_cache
from typing import Any

from jinja2 import ChoiceLoader, Environment, PackageLoader, StrictUndefined
from markupsafe import Markup
from pygments import highlight
from pygments.formatters import HtmlFormatter
from pygments.lexers import PythonLexer
from pymdownx.highlight import Highlight

from lessonkit.cache import digest
from lessonkit.document import Listing


def _not_json(value: Any) -> None:
    str(value)  # which raises the reason, for a variable that is undefined
    raise TypeError(f"{value!r} cannot go into a page")


@lru_cache(maxsize=2048)
def _python(code: str) -> Markup:
    return Markup(highlight(code, PythonLexer(), HtmlFormatter(nowrap=True)))


TEMPLATES = Environment(
    loader=ChoiceLoader([PackageLoader("lessonkit", name) for name in ("blocks", "templates")]),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "default": _not_json}
TEMPLATES.filters["digest"] = digest
TEMPLATES.filters["python"] = _python


def listing(node: Listing) -> str:
    """A fenced listing, with Material's options `title`, `linenums` and `hl_lines`."""
    spans = (span.partition("-") for span in node.options.get("hl_lines", "").split())
    lines = [n for a, _, b in spans if (a + b).isdigit() for n in range(int(a), int(b or a) + 1)]
    first = node.options.get("linenums", "").partition(" ")[0]
    options = {"hl_lines": lines, "linestart": int(first) if first.isdigit() else -1}
    return Highlight(None).highlight(
        node.text, node.language, title=node.options.get("title"), **options
    )


def checks(code: str, functions: list[str]) -> Markup:
    """Highlighted code, in which the line that defines each function has an anchor."""
    marked = str(TEMPLATES.filters["python"](code)).splitlines(keepends=True) if code else []
    for name in dict.fromkeys(functions):
        lines = enumerate(code.splitlines())
        at = next((i for i, line in lines if re.match(rf"(def |\S.*[,=] )?{name}\b", line)), 0)
        marked[at] = f'<span id="check-{name}">{marked[at]}</span>'
    return Markup("".join(marked))
