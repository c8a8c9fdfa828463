"""The modules that a script needs, which a page can then ask for all at once."""

import posixpath
import re
from pathlib import Path

IMPORT = re.compile(r'(?m)^import (?:[^;]*? from )?"(\.[^"]+)";')


def needed(root: Path, script: str) -> list[str]:
    """The script and all that it imports, each by its path in the site."""
    found = [script]
    for path in found:
        source = root / f"docs/{path}".replace("docs/assets/js/explorers/", "snippets/explorers/")
        for name in IMPORT.findall(source.read_text("utf-8-sig")) if source.is_file() else []:
            module = posixpath.normpath(posixpath.join(posixpath.dirname(path), name))
            if module not in found:
                found.append(module)
    return found
