"""`/// script | name.py`: a button that saves the lab so far as one script."""

from lessonkit.blocks.base import Block, Code, Markdown
from lessonkit.document import Mistake


class Script(Block):
    NAME = "script"

    def check(self) -> None:
        if not self.page.is_lab:
            raise Mistake("Only a lab can be saved as a script.")

    def cells(self, markdown: Markdown) -> list[str | Code]:
        return []  # a notebook is a program already
