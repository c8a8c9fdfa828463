"""The blocks that a page can use. Each knows its form on the site and in a notebook."""

from lessonkit.blocks.base import PageBlock
from lessonkit.blocks.equation import Equation
from lessonkit.blocks.exercise import Exercise
from lessonkit.blocks.explorer import Explorer
from lessonkit.blocks.quiz import Quiz
from lessonkit.blocks.snippet import Cell, Snippet

BLOCKS: dict[str, type[PageBlock]] = {
    block.NAME: block for block in (Snippet, Cell, Equation, Quiz, Explorer, Exercise)
}
