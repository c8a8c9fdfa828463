"""The blocks that a page can use: each is a module here, and a template of the same name."""

from lessonkit.blocks.base import Block
from lessonkit.blocks.book import Book
from lessonkit.blocks.cell import Cell
from lessonkit.blocks.equation import Equation
from lessonkit.blocks.exercise import Exercise
from lessonkit.blocks.explorer import Explorer
from lessonkit.blocks.lessons import Lessons
from lessonkit.blocks.practice import Practice
from lessonkit.blocks.progress import Progress
from lessonkit.blocks.quiz import Quiz
from lessonkit.blocks.review import Review
from lessonkit.blocks.script import Script
from lessonkit.blocks.sketch import Sketch
from lessonkit.blocks.snippet import Snippet
from lessonkit.blocks.summary import Summary

__all__ = ["BLOCKS", "Block"]

BLOCKS: dict[str, type[Block]] = {
    block.NAME: block
    for block in (
        Snippet,
        Cell,
        Equation,
        Quiz,
        Sketch,
        Practice,
        Explorer,
        Exercise,
        Script,
        Lessons,
        Book,
        Review,
        Summary,
        Progress,
    )
}
