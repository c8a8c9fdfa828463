"""The site's search index, which Pagefind makes from the built pages."""

import subprocess
from pathlib import Path

from pagefind_bin import get_executable

# A search should give away no answer, and find no control.
LEFT_OUT = "details, .quiz, .exercise, .explorer, .needs-js, .elsewhere, .on-screen, .printed, "
LEFT_OUT += "figure, .equation, .opening, .headerlink"


def start_indexing(site: Path) -> "subprocess.Popen[bytes]":
    options = ["--root-selector", "article", "--exclude-selectors", LEFT_OUT]
    options += ["--glob", "**/index.html", "--force-language", "en", "--silent"]
    return subprocess.Popen([get_executable(), "--site", site, *options])
