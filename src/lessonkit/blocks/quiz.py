"""`/// quiz | question`: choices, or with `tolerance` a number, each with an explanation."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from pathlib import PurePosixPath
from typing import ClassVar, NamedTuple

from lessonkit import options
from lessonkit.blocks.base import Block, Code, Markdown, folded
from lessonkit.cache import digest
from lessonkit.document import Broken, Element, Math, Mistake, Node, Text, is_a, plain

BOX = re.compile(r"\[([ xX])\] +")
HOW = "Start a choice with '- [ ]' or '- [x]', and indent its explanation on the next line."


class Choice(NamedTuple):
    right: bool
    text: list[Node]
    why: list[Node]

    @property
    def number(self) -> str:
        return plain(self.text).replace("−", "-")

    @property
    def verdict(self) -> list[Node]:
        """The choice as a sentence, after "Right" or "Not"."""
        place = self.text[0].place
        word = Element(place, "strong", children=(Text(place, "Right:" if self.right else "Not:"),))
        stop = (
            "." if plain(self.text)[-1:].isalpha() else ""
        )  # after a number, it looks like a point
        return [word, Text(place, " "), *self.text, Text(place, stop)]


class Quiz(Block):
    NAME = "quiz"
    OPTIONS: ClassVar[options.Allowed] = {
        "tolerance": (None, options.tolerance),
        "unit": (None, options.words),
        "name": ("", str),
        "about": ("", str),
        "optional": (False, options.switch),
    }

    def check(self) -> None:
        self.tolerance, name = self.options["tolerance"], self.options["name"]
        namesakes = [
            node.place
            for node in self.page.document.blocks(self.NAME)
            if str(node.attrs.options.get("name")) == name
        ]
        if self.node.place in namesakes[1:]:
            raise Mistake(f"Another quiz on this page has the name '{name}'.")
        name = name or digest(self.node.text, plain(self.node.children))[:8]
        self.saved_as = f"{PurePosixPath(self.page.path).with_suffix('')}#{name}"
        for child in self.node.children:
            if not is_a(child, "ul"):
                raise Mistake(f"'{plain([child])}' is no choice. {HOW}", child.place)
        self.choices = [choice_of(item) for items in self.node.children for item in items.children]
        if sum(choice.right for choice in self.choices) != 1:
            raise Mistake("Mark exactly one choice as right, with '- [x]'.")
        if self.node.find(Broken):
            return
        if self.tolerance is None:
            if len({plain(choice.text) for choice in self.choices}) < max(len(self.choices), 2):
                raise Mistake("Give two or more different choices, or a 'tolerance' for a number.")
            return
        for choice in self.choices:
            if not re.fullmatch(r"-?\d*\.?\d+", choice.number):
                message = f"With a tolerance, a choice is a plain number, not '{choice.number}'."
                raise Mistake(message, choice.text[0].place)
        numbers = sorted(float(choice.number) for choice in self.choices)
        if any(high - low <= 2 * self.tolerance for low, high in pairwise(numbers)):
            raise Mistake("Two of its numbers are too close for the tolerance to tell apart.")

    def excused(self) -> Sequence[Node]:
        wrong = [node for choice in self.choices if not choice.right for node in choice.text]
        return [*self.node.attrs.title, *wrong]  # it may ask "Is this true?"

    def cells(self, markdown: Markdown) -> list[str | Code]:
        listed = [f"- {markdown(choice.text)}" for choice in self.choices if self.tolerance is None]
        answers = (f"- {markdown(c.verdict)}<br>{markdown(c.why)}" for c in self.choices)
        question = f"**Question.** {markdown(self.node.attrs.title)}"
        return [question, "\n".join(listed), folded("Answer", "\n".join(answers))]


def choice_of(item: Node) -> Choice:
    """A list's item as a choice: its first line, and the rest as the reason."""
    first, *more = item.children or [item]
    start, *rest = first.children or [first]
    if not (isinstance(start, Text) and (box := BOX.match(start.text))):
        raise Mistake(f"'{plain([item])}' is no choice. {HOW}", item.place)
    text, why = [replace(start, text=start.text[box.end() :]), *rest], list[Node]()
    for i, node in enumerate(text):
        words = node.text if isinstance(node, Text) and not node.literal else ""
        if is_a(node, "br") or "\n" in words:
            end, _, begin = words.partition("\n")
            text, why = (
                [*text[:i], Text(node.place, end)],
                [Text(node.place, begin), *text[i + 1 :]],
            )
            break
    for part in more:
        if not (is_a(part, "p") or isinstance(part, Math | Broken)):
            raise Mistake("Explain a choice in sentences and equations only.", part.place)
        why.append(Text(part.place, " "))
        why += [replace(part, alone=False)] if isinstance(part, Math) else part.children
    if not (plain(why) or item.find(Broken)):
        raise Mistake(f"'{plain(text)}' needs an explanation. {HOW}", item.place)
    return Choice(box[1] != " ", text, why)
