"""`%%exercise name`, which marks a notebook's cell as the page marks its editor."""

import sys
from textwrap import indent
from typing import Any

from boundaries.plot import drawing

from .marking import run

_exercises: dict[str, tuple[str, str]] = {}


def register(shell: Any, exercises: dict[str, tuple[str, str]]) -> None:
    """Teach IPython the magic. Each exercise has its checks and its solution."""
    _exercises.update(exercises)

    def exercise(name: str, code: str) -> None:
        output = sys.stdout

        def send(text: str, cut: bool) -> None:
            output.write(text + ("\nThe rest of the output is cut.\n" if cut else ""))

        # The cell's first line is the magic's, so the code starts on line 2.
        report = run("\n" + code, *_exercises[name.strip()], send, shell.user_ns)
        print(report["verdict"])
        for title, text in report.get("facts", {}).items():
            print(f"{title + ':':12}{indent(text, ' ' * 12).lstrip()}")
        if picture := report.get("picture"):
            ax = drawing.draw(picture, None, with_legend=True)
            if report["caption"]:  # of the reader's own arrays
                print(report["caption"])
                for piece in picture.boundary:
                    ax.plot(*piece.T, color=drawing.INK)

    shell.register_magic_function(exercise, "cell")
