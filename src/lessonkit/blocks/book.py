"""`/// book`: the whole course, with its contents."""

from lessonkit.blocks.base import Block
from lessonkit.course import PDF


class Book(Block):
    NAME = "book"
    ARGUMENT = False

    def check(self) -> None:
        self.pdf = self.page.link(PDF) if self.course.pdf else ""
