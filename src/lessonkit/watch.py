"""Having `mkdocs serve` notice a change to any file that a snippet may read."""

import os
from pathlib import Path
from typing import Any

from watchdog.events import FileSystemEvent, FileSystemEventHandler


class Watcher(FileSystemEventHandler):
    """Watches the project's folders, and any that is added."""

    def __init__(self, server: Any, settings: Path) -> None:
        self.server, self.settings = server, settings
        server.watch(str(settings.parent), recursive=False)
        server.observer.schedule(self, str(settings.parent))
        for folder in folders(settings.parent):
            server.watch(str(folder))

    def on_created(self, event: FileSystemEvent) -> None:
        if (folder := Path(os.fsdecode(event.src_path))) in folders(self.settings.parent):
            self.server.watch(str(folder))
            self.settings.touch()  # MkDocs ignores a new folder, which may hold files already


def folders(root: Path) -> list[Path]:
    """The top-level folders that hold an author's files."""
    found = (p for p in sorted(root.iterdir()) if p.is_dir() and p.name[0] not in "._")
    own = (p for p in found if p.name not in ("site", "node_modules"))
    return [folder for folder in own if not (folder / "pyvenv.cfg").exists()]
