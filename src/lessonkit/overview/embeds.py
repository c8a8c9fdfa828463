"""A page for each explorer alone, to put in a frame."""

import json
import posixpath

from lessonkit.blocks.explorer import Explorer
from lessonkit.course import Source
from lessonkit.document import Directive
from lessonkit.overview.lessons import title
from lessonkit.resolve import solutions
from lessonkit.run.result import Results

SOURCE = """\
---
title: {title}
headline: {headline}
description: {description}
embed: true
wide: true
search: {{exclude: true}}
---

/// explorer | {name}
    setting: {setting}
<a href="{back}" target="_blank">Open its page in the course</a>
///
"""


def sources(pages: dict[str, Source], results: Results) -> dict[str, bytes]:
    """Each leads back to the explorer's first use, in a lesson if any has it."""
    found: dict[str, bytes] = {}
    for page in sorted(pages.values(), key=lambda page: not page.path.startswith("lessons/")):
        blocks = page.document.blocks("explorer")
        if blocks and not page.course.solutions:
            blocks = solutions.remove(page.document.root, page, []).find(Directive)
        for node in (node for node in blocks if node.attrs.name == "explorer"):
            if (page.course.root / "snippets/explorers" / node.text / "draw.js").is_file():
                path = Explorer.alone(node)
                back = posixpath.relpath(page.path, posixpath.dirname(path))
                setting = json.dumps(str(node.attrs.options.get("setting", "")))
                fields = {"name": node.text, "setting": setting, "back": back}
                called = path.split("/")[1]
                fields["headline"] = json.dumps(f"{title(page, results)}: the explorer “{called}”")
                about = f"A picture to move, from “{title(page, results)}”. Its name is “{called}”."
                fields["description"] = json.dumps(about)
                source = SOURCE.format(title=json.dumps(title(page, results)), **fields)
                found.setdefault(path, source.encode())
    return found
