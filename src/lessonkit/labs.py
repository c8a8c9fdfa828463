"""A lab as a page: its text cells as Markdown, with a block in place of each code cell."""

import re
from itertools import count, groupby
from pathlib import Path
from typing import Any

from lessonkit.errors import PageError

SUFFIXES = (".py", ".ipynb")
DESCRIPTION = re.compile(r"^# Figure: (.*(?:\n# .*)*)\n?", re.MULTILINE)


def read(path: Path) -> list[Any]:
    """The cells of a percent-format `.py` file or an `.ipynb` file that are not empty."""
    import jupytext  # slow to import, and not every build has a lab

    try:
        form = "py:percent" if path.suffix == ".py" else "ipynb"
        cells = jupytext.reads(path.read_text("utf-8-sig"), form).cells
    except ValueError as error:
        raise PageError(f"This is not a notebook in UTF-8: {error}") from None
    return [cell for cell in cells if cell.source.strip() and cell.cell_type != "raw"]


def to_markdown(cells: list[Any]) -> tuple[str, list[str]]:
    """The page's Markdown, and the code that each `/// cell | n` block in it stands for."""
    numbers, parts, code = count(1), [], []
    for folded, run in groupby(cells, lambda cell: "solution" in cell.metadata.get("tags", [])):
        parts += ["///// details | Solution"] * folded
        for cell in run:
            if cell.cell_type == "markdown":
                parts.append(cell.source)
                continue
            description = " ".join(DESCRIPTION.findall(cell.source)).replace("\n# ", " ")
            parts.append(f"/// cell | {next(numbers)}\n{description}\n///")
            code.append(DESCRIPTION.sub("", cell.source))
        parts += ["/////"] * folded
    return "\n\n".join(parts) + "\n", code
