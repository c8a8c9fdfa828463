"""What one build keeps for the next. A damaged entry counts as a missing one."""

import hashlib
import os
from pathlib import Path


def digest(*parts: str | bytes) -> str:
    """A fingerprint of the parts."""
    each = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in parts)
    return hashlib.sha256(b"".join(each)).hexdigest()


class Cache:
    """One entry a name, valid for one key. Its first line is a checksum of key and content."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def get(self, name: str, key: str) -> bytes | None:
        try:
            checksum, _, content = (self.folder / digest(name)).read_bytes().partition(b"\n")
        except FileNotFoundError:
            return None
        return content if checksum == digest(key, content).encode() else None

    def put(self, name: str, key: str, content: bytes) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{os.getpid()}.draft"
        draft.write_bytes(digest(key, content).encode() + b"\n" + content)
        draft.replace(self.folder / digest(name))
