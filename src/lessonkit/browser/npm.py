"""The page's own code, and the packages from npm that its package.json lists."""

import shutil
import subprocess
from pathlib import Path

from lessonkit.cache import digest

HERE = Path(__file__).parent
WEB = HERE / "web" if (HERE / "web").is_dir() else HERE.parents[1] / "web"  # in a wheel, or a clone
LISTS = ("package.json", "package-lock.json")
KEY = digest(*((WEB / name).read_bytes() for name in LISTS))


def modules(root: Path) -> Path:
    return root / ".cache" / "npm" / "node_modules"


def esbuild(root: Path) -> str | None:
    return shutil.which("esbuild", path=modules(root) / ".bin")


def install(root: Path, npm: str) -> None:
    (folder := modules(root).parent).mkdir(parents=True, exist_ok=True)
    for name in LISTS:
        shutil.copyfile(WEB / name, folder / name)
    command = [npm, "ci", "--omit=dev", "--no-audit", "--no-fund"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
