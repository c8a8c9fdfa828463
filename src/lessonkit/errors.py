"""The one kind of error that an author sees."""

from collections.abc import Iterable
from difflib import get_close_matches


class PageError(Exception):
    """A mistake in a page. `near` is text from the page's source that locates it."""

    def __init__(self, message: str, near: str = "") -> None:
        super().__init__(message)
        self.near = near

    def report(self, path: str, source: str) -> str:
        """The message, after the page's path and the line, if that can be found."""
        lines = self.near.strip().splitlines()
        places = (source.find(text) for text in [self.near.strip(), *lines] if text)
        at = next((place for place in places if place >= 0), None)
        line = (
            ""
            if at is None or path.endswith(".ipynb")
            else f", line {len(source[: at + 1].splitlines())}"
        )
        return f"{path}{line}: {self}".strip()


def suggest(word: str, known: Iterable[str]) -> str:
    """The nearest known word as a question, or else all of them if they are few."""
    known = sorted(known)
    if close := get_close_matches(word, known, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"Choose from: {', '.join(known)}." if 0 < len(known) <= 25 else ""
