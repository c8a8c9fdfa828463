"""`/// lessons`: the course's lessons, part by part, as cards with a picture and a question."""

from lessonkit.blocks.base import Block, Code, Markdown


class Lessons(Block):
    NAME = "lessons"
    ARGUMENT = False

    @staticmethod
    def card(path: str, theme: str) -> str:
        """Where a lesson's picture goes. It is named after the lesson, not after what it shows, so
        that editing the figure rebuilds no other page."""
        return f"assets/figures/{path.removesuffix('.md')}-{theme}.svg"

    def cells(self, markdown: Markdown) -> list[str | Code]:
        lessons = self.course.lessons.values()
        return ["\n".join(f"- {each}. {each.question}" for each in lessons)]
