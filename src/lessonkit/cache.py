"""What one build keeps for the next. A damaged entry counts as a missing one."""

import hashlib
import os
from importlib.util import find_spec
from pathlib import Path


def digest(*parts: str | bytes) -> str:
    """A fingerprint of the parts."""
    each = (hashlib.sha256(p.encode() if isinstance(p, str) else p).digest() for p in parts)
    return hashlib.sha256(b"".join(each)).hexdigest()


def fingerprint(path: Path) -> str:
    """Something that changes with a file's content or a folder's names. Nothing for neither."""
    if path.is_dir():
        return "folder " + digest(*sorted(p.name for p in path.iterdir() if p.name[0] not in "._"))
    return "file " + digest(path.read_bytes()) if path.is_file() else ""


def package_folder(package: str) -> Path:
    spec = find_spec(package)  # found, not imported: a broken edit must fail only in a run
    assert spec and spec.origin
    return Path(spec.origin).parent


def package_files(package: str, ending: str = "") -> dict[str, bytes]:
    """The source and data of an installed package, by path."""
    folder = package_folder(package)
    paths = (p for p in sorted(folder.rglob(f"*{ending}")) if p.suffix != ".pyc" and p.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


class Cache:
    """One entry a name, valid for one key. Its first line is a checksum of key and content.

    Without `reuse`, it only keeps what it is given, for a later `make serve`.
    """

    def __init__(self, folder: Path, reuse: bool = True) -> None:
        self.folder, self.reuse = folder, reuse

    def get(self, name: str, key: str) -> bytes | None:
        if not self.reuse:
            return None
        try:
            checksum, _, content = (self.folder / digest(name)).read_bytes().partition(b"\n")
        except FileNotFoundError:
            return None
        return content if checksum == digest(key, content).encode() else None

    def made(self) -> Path:
        self.folder.mkdir(parents=True, exist_ok=True)
        return self.folder

    def put(self, name: str, key: str, content: bytes) -> None:
        draft = self.made() / f"{os.getpid()}.draft"
        draft.write_bytes(digest(key, content).encode() + b"\n" + content)
        draft.replace(self.folder / digest(name))
