"""The HTML of a page's parts. Each block's own is beside its module."""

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


TEMPLATES = Environment(
    loader=ChoiceLoader(
        [PackageLoader("lessonkit", name) for name in ("blocks", "write/templates")]
    ),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
TEMPLATES.policies["json.dumps_kwargs"] = {"separators": (",", ":"), "default": _not_json}
TEMPLATES.filters["digest"] = digest
TEMPLATES.filters["python"] = lambda code: Markup(
    highlight(code, PythonLexer(), HtmlFormatter(nowrap=True))
)


def listing(node: Listing) -> str:
    """A fenced listing, with Material's options `title`, `linenums` and `hl_lines`."""
    spans = (span.partition("-") for span in node.options.get("hl_lines", "").split())
    lines = [n for a, _, b in spans if (a + b).isdigit() for n in range(int(a), int(b or a) + 1)]
    first = node.options.get("linenums", "").partition(" ")[0]
    options = {"hl_lines": lines, "linestart": int(first) if first.isdigit() else -1}
    return Highlight(None).highlight(
        node.text, node.language, title=node.options.get("title"), **options
    )
