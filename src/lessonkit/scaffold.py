"""`make lesson NAME=…`: a working page and snippet, added to the navigation."""

import re
import sys
from importlib.resources import files
from pathlib import Path

FIT_NAME = re.compile(r"[a-z][a-z0-9]*(-[a-z0-9]+)*")
MAX_LENGTH = 40
RESERVED = re.compile(r"index|readme|con|prn|aux|nul|(com|lpt)\d")  # by MkDocs, and by Windows
IN_THE_NAVIGATION = re.compile(rb"^( +- )(?:.*: )?lessons/.*?(\r?\n|\Z)", re.MULTILINE)


def add_lesson(root: Path, name: str) -> list[Path]:
    """Write the lesson, and return its new files. On a ValueError, nothing has changed."""
    if not FIT_NAME.fullmatch(name) or len(name) > MAX_LENGTH:
        raise ValueError(
            f"'{name}' will not do as a name. Start with a letter, and use at most {MAX_LENGTH} "
            "lower-case letters, digits and hyphens, as in: make lesson NAME=class-weights"
        )
    if RESERVED.fullmatch(name):
        raise ValueError(f"The name '{name}' is reserved. Choose another.")
    page, folder = root / "docs" / "lessons" / f"{name}.md", root / "snippets" / name
    for path in (page, folder):
        if path.exists() or path.is_symlink():
            raise ValueError(f"{path.relative_to(root)} already exists. Choose another name.")
    settings = (root / "mkdocs.yml").read_bytes()  # as bytes, to keep comments and line ends
    lessons = list(IN_THE_NAVIGATION.finditer(settings))
    if not lessons:
        raise ValueError("The nav in mkdocs.yml lists no lesson to put the new one after.")

    written = {page: "lesson.md", folder / "picture.py": "picture.py"}
    title = f"{len(lessons) + 1}. {name.replace('-', ' ').capitalize()}"
    for path, template in written.items():
        text = (files("lessonkit") / "templates" / template).read_text("utf-8")
        text = text.replace("TITLE", title).replace("NAME", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text, "utf-8")
    entry, last = f"lessons/{name}.md".encode(), lessons[-1]
    if not any(lesson[0].split()[-1] == entry for lesson in lessons):
        line = (last[2] or b"\n") + last[1] + entry
        (root / "mkdocs.yml").write_bytes(
            settings[: last.start(2)] + line + settings[last.start(2) :]
        )
    return list(written)


def main(name: str = "") -> None:
    try:
        for path in add_lesson(Path(), name):
            print(f"Wrote {path}")
    except ValueError as error:
        sys.exit(str(error))
    print(f"It is in the navigation. Run `make serve`, and open lessons/{name}/.")


if __name__ == "__main__":
    main(" ".join(sys.argv[1:]))
