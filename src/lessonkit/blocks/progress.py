"""`/// progress | part`: a reader's work, its file, the saved course, or a class's files."""

from lessonkit.blocks.base import Block
from lessonkit.document import Mistake, suggest

PARTS = ("lessons", "file", "offline", "class")


class Progress(Block):
    NAME = "progress"

    def check(self) -> None:
        if self.node.text not in PARTS:
            raise Mistake(f"There is no part '{self.node.text}'. {suggest(self.node.text, PARTS)}")
