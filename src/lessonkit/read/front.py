"""A page's front matter, checked."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath
from typing import Any

import yaml

from lessonkit.document import Front, Place, Problem, suggest
from lessonkit.options import switch


def _text(value: Any) -> str:
    if isinstance(value, list | dict):
        raise ValueError("it must be a line of text. Put it in quotes.")
    return str(value)


def _lessons(value: Any) -> tuple[str, ...]:
    names = map(_text, value if isinstance(value, list) else [value])
    return tuple(f"lessons/{PurePosixPath(name).stem}.md" for name in names)


def _meanings(value: Any) -> dict[str, str]:
    if not isinstance(value, dict):
        raise ValueError("it must give each symbol a meaning, as in {s: the slope}.")
    return {str(symbol): _text(meaning) for symbol, meaning in value.items()}


def _search(value: Any) -> str:
    if not (isinstance(value, dict) and value.keys() <= {"exclude", "signposts"}):
        raise ValueError("write {exclude: true} or {signposts: true}, or leave it out.")
    return next((name for name in sorted(value) if switch(value[name])), "")


READERS: dict[str, Callable[[Any], Any]] = {"needs": _lessons, "symbols": _meanings}
READERS |= dict.fromkeys(("title", "headline", "description", "question", "picture"), _text)
READERS |= dict.fromkeys(("book", "wide", "home", "embed"), switch) | {"search": _search}


def read(text: str, start: Place, problems: list[Problem]) -> Front:
    """`start` is the line after the first `---`."""
    try:
        settings = yaml.safe_load(text) or {}
    except yaml.YAMLError:
        settings = None
    if not isinstance(settings, dict):
        advice = "Write the front matter as 'name: value', and quote a value with a colon."
        problems.append(Problem(start, advice))
        return Front()
    found = {}
    for key, value in settings.items():
        line = re.search(rf"(?m)^{re.escape(str(key))}\b|\Z", text)
        place = start.down(text.count("\n", 0, line.start() if line else 0))
        if key not in READERS:
            advice = suggest(str(key), READERS)
            problems.append(Problem(place, f"The front matter has no key '{key}'. {advice}"))
        elif value is not None:
            try:
                found[key] = READERS[key](value)
            except ValueError as error:
                problems.append(Problem(place, f"'{key}' cannot be '{value}': {error}"))
    return Front(**found)
