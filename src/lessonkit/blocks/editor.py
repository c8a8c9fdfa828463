"""The editor in which a reader runs an exercise or a snippet."""

import re
import sys
from xml.etree.ElementTree import Element, SubElement

from lessonkit.blocks.base import PageBlock, highlighted
from lessonkit.cache import digest

NOT_IN_A_BROWSER = {"multiprocessing", "socket", "sqlite3", "ssl", "subprocess", "threading"}
AVAILABLE = {"numpy", "boundaries", *sys.stdlib_module_names} - NOT_IN_A_BROWSER
CONTROLS = """\
<textarea aria-label="Python code" aria-describedby="{id}" rows="{rows}" wrap="off" \
spellcheck="false" autocapitalize="off" autocorrect="off" autocomplete="off"></textarea>
<div class="buttons"><button class="action main" name="run">Run</button>
<button class="action" name="stop" disabled>Stop</button>
<button class="action" name="reset">Reset</button><span class="solved" hidden>✓ Solved</span></div>
<small id="{id}">Ctrl+Enter runs. Once you are typing, Tab indents; Esc, then Tab, moves on.</small>
<div class="feedback" role="status"></div>"""


def can_run(code: str, reads_files: bool = False) -> bool:
    """Whether the code needs nothing that the browser's Python lacks."""
    imports = re.findall(r"^\s*(?:from (\w+)[\w.]* import |import ([\w., ]+))", code, re.MULTILINE)
    modules = {re.split(r"\W", m.strip())[0] for a, b in imports for m in (a or b).split(",")}
    draws = re.search(r"\bplot_(boundary|points)\b", code)
    return modules <= AVAILABLE and not draws and not reads_files


def add(
    block: PageBlock, parent: Element, code: str, *, checks: str = "", closed: bool = False
) -> None:
    """Add the code as text, and an editor that takes its place: at once, or on request."""
    block.page.modules.add("python/editor.js")
    # Saved code is stored under this name, so renaming the file orphans it.
    box = SubElement(parent, "div", {"class": "editor", "data-name": block.argument})
    if checks:
        box.set("data-checks", checks)
    block.raw(box, highlighted(code), "highlight" if closed else "highlight without-js")
    controls = CONTROLS.format(id=f"keys-{digest(block.argument)[:6]}", rows=code.count("\n") + 2)
    opener = '<button class="action" name="edit" data-search-exclude>Edit and run</button>' * closed
    fields = f"<fieldset data-search-exclude{' hidden' * closed}>{controls}</fieldset>"
    block.raw(box, opener + fields, "needs-js")
