"""The options under a block's first line."""

import re
from collections.abc import Callable, Mapping
from math import isfinite
from typing import Any

from lessonkit.document import Directive, Mistake, Text, suggest

Allowed = Mapping[str, tuple[Any, Callable[[Any], Any]]]  # each one's default, and what reads it


def read(node: Directive, allowed: Allowed) -> dict[str, Any]:
    options = {option: default for option, (default, _) in allowed.items()}
    for down, (option, value) in enumerate(node.attrs.options.items(), start=1):
        if option not in allowed:
            message = f"A {node.attrs.name} has no option '{option}'."
            raise Mistake(f"{message} {suggest(str(option), allowed)}", node.place.down(down))
        try:
            options[option] = allowed[option][1](value)
        except (ValueError, TypeError) as error:
            message = f"The option '{option}' cannot be '{value}': {error}"
            raise Mistake(message, node.place.down(down)) from None
    texts = (inner for child in node.children for inner in child.children)
    for text in (each for each in texts if allowed and isinstance(each, Text)):
        if late := re.search(rf"(?m)^({'|'.join(allowed)}): \S+$", text.text):
            place = text.place.down(text.text.count("\n", 0, late.start()))
            raise Mistake(f"Indent the option '{late[0]}', under the block's first line.", place)
    return options


def switch(value: Any) -> bool:
    if not isinstance(value, bool):
        raise ValueError("it must be true or false.")
    return value


def tolerance(value: Any) -> float:
    if not isfinite(number := float(value)) or number < 0:  # YAML reads 1e-3 as a string
        raise ValueError("it must be a number, 0 or more.")
    return number


def words(value: Any) -> str:
    """A list, or words with commas between them, as the latter."""
    listed = value if isinstance(value, list) else str(value).split(",")
    return ",".join(str(word).strip() for word in listed)
