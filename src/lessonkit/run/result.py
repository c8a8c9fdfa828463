"""What a run is asked, and what it leaves behind."""

import json
from dataclasses import asdict, dataclass, field
from pathlib import PurePath
from typing import Any, NamedTuple

MAX_BYTES = 1_000_000  # for what one snippet prints, and again for what it draws
MAX_ITEMS = 2000  # in a list or array that a page can use
TOO_MUCH_DRAWN = "it drew more than 1 MB. Draw fewer points, or use contourf for pcolormesh."

# A kind and its content: "text", "html", "math" (HTML with LaTeX), "svg" or "image" (an address)
Output = tuple[str, str]
Fault = tuple[int, int, str]  # the code cell from 0, the line in it from 1 (or 0), and the cause


class Job(NamedTuple):
    cells: list[tuple[str, tuple[str, ...]]]  # the code and the tags of each. A script is one.
    # A function, as "module:name", to call after a script with its path, its names and `question`.
    then: str = ""
    question: Any = None  # for a lab, the solutions whose functions each cell calls


@dataclass
class Result:
    cells: list[list[Output]] = field(default_factory=list)  # a script is one cell
    variables: dict[str, Any] = field(default_factory=dict)
    answer: Any = None  # what the job's `then` returned
    read: dict[str, str] = field(default_factory=dict)  # files, with their fingerprints
    wrote: list[str] = field(default_factory=list)  # both by path from the root, if they are in it
    faults: list[Fault] = field(default_factory=list)

    def dumps(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @classmethod
    def loads(cls, stored: bytes) -> "Result":
        return cls(**json.loads(stored))

    @property
    def inputs(self) -> list[str]:
        """The project's files that it read, itself included."""
        files = (name for name, known in self.read.items() if known.startswith("file"))
        return [name for name in files if not PurePath(name).is_absolute()]


def plain_variables(namespace: dict[str, Any]) -> dict[str, Any]:
    """The public variables as JSON values, with None for any that a page cannot use."""
    variables: dict[str, Any] = {}
    for name in (name for name in namespace if not name.startswith("_")):
        try:
            variables[name] = _plain(namespace[name])
        except OverflowError:
            variables[name] = None
    return variables


def _plain(value: Any, depth: int = 0) -> Any:
    if hasattr(value, "tolist") and not isinstance(value, type):
        if getattr(value, "size", 0) > MAX_ITEMS:
            raise OverflowError
        if str(getattr(value, "dtype", "")) in ("float32", "float16"):  # by the digits that it has
            value = value.astype(str).astype(float)
        value = value.tolist()
    if isinstance(value, int | float | str):
        return value
    if not isinstance(value, list | tuple | dict):
        return None
    if depth > 5 or len(value) > MAX_ITEMS:
        raise OverflowError
    if isinstance(value, dict):
        return {str(key): _plain(item, depth + 1) for key, item in value.items()}
    return [_plain(item, depth + 1) for item in value]


Results = dict[str, Result]  # by each file's path from the root
