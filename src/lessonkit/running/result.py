"""What a run leaves behind, and how it is recorded."""

import json
import sys
from dataclasses import asdict, dataclass, field
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any

from lessonkit.cache import digest

MAX_BYTES = 1_000_000  # for what one snippet prints, and again for what it draws
MAX_ITEMS = 2000  # in a list or array that a page can use

Output = tuple[str, str]  # "text", "html", "svg" or "image" (a data address), and the content


@dataclass
class Result:
    """The outputs of each code cell (a snippet is one cell), or else an error."""

    cells: list[list[Output]] = field(default_factory=list)
    variables: dict[str, Any] = field(default_factory=dict)
    uses: dict[str, str] = field(default_factory=dict)  # project files read, with fingerprints
    error: str = ""
    line: int = 0

    def dumps(self) -> bytes:
        return json.dumps(asdict(self)).encode()

    @classmethod
    def loads(cls, stored: bytes) -> "Result":
        return cls(**json.loads(stored))


def fingerprint(path: Path) -> str:
    """A digest of the file, or nothing where there is none."""
    return digest(path.read_bytes()) if path.is_file() else ""


def watch_reads(root: Path) -> dict[str, str]:
    """A dictionary that from now on gains each project file that this process reads."""
    uses: dict[str, str] = {}
    libraries = [Path(sys.prefix).resolve(), root / "src", root / ".cache"]

    def hear(event: str, arguments: tuple[Any, ...]) -> None:
        if event != "open" or not isinstance(arguments[0], str | Path) or arguments[2] & 1:
            return
        path = Path(arguments[0]).resolve()
        if path.parent.name == "__pycache__":
            path = Path(source_from_cache(path))
        inside = path.is_relative_to(root)
        if inside and not any(path.is_relative_to(x) for x in libraries if x.is_relative_to(root)):
            name = path.relative_to(root).as_posix()
            if name not in uses:
                uses[name] = ""  # first, because the fingerprint opens the file too
                uses[name] = fingerprint(path)

    sys.addaudithook(hear)
    return uses


def plain_variables(namespace: dict[str, Any]) -> dict[str, Any]:
    """The public variables as JSON values, with None for any that a page cannot use."""
    return {name: _plain(value) for name, value in namespace.items() if not name.startswith("_")}


def _plain(value: Any, depth: int = 0) -> Any:
    if hasattr(value, "tolist") and not isinstance(value, type):
        value = value.tolist() if getattr(value, "size", 0) <= MAX_ITEMS else None
    if isinstance(value, int | float | str):
        return value
    if depth < 4 and isinstance(value, list | tuple | dict) and len(value) <= MAX_ITEMS:
        if isinstance(value, dict):
            return {str(key): _plain(item, depth + 1) for key, item in value.items()}
        return [_plain(item, depth + 1) for item in value]
    return None
