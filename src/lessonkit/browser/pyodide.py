"""The Python that runs in the reader's browser: fetching it, and publishing it with the site.

With it come the bundler, the libraries that the page uses, and the text's type.
`python -m lessonkit.runtime`, run beside mkdocs.yml, fetches them all into `.cache/`.
"""

import json
import lzma
import re
import shutil
import subprocess
import sys
from collections.abc import Mapping
from functools import lru_cache
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile, ZipInfo

from lessonkit.browser import npm
from lessonkit.cache import Cache, digest

# The wheels must be built for the platform of package.json's Pyodide, so change them together.
# grader/integers.py depends on the layout of this NumPy's types, which the browser tests check.
WHEELS = ["numpy==2.6.0", "contourpy==1.4.0"]
PLATFORM = ["--platform=pyemscripten_2026_0_wasm32", "--python-version=3.14"]
FACES = {"text.woff2": "400-normal", "italic.woff2": "400-italic", "bold.woff2": "600-normal"}
OWN = files("lessonkit.browser")

FROM_NPM = ["pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json"]
# As one xz stream each, these are a third smaller than the zips that they come in.
STANDARD, PACKAGES = "python_stdlib.zip.xz", "packages.xz"
UNUSED = re.compile(
    r"/(tests|f2py|include|_examples|_pyinstaller)/|_tests\.|\.(pyi|pxd|a)$|/$|RECORD"
)
PINNED = [*FROM_NPM, STANDARD, PACKAGES]
NAMES = PINNED + list(FACES)
KEY = digest(npm.KEY, *NAMES, *WHEELS, *PLATFORM, UNUSED.pattern)


def stored(root: Path) -> dict[str, bytes]:
    """The runtime's files by name, or none of them if any is missing or damaged."""
    found = {name: _cache(root).get(name, KEY) or b"" for name in NAMES}
    return found if all(found.values()) and npm.esbuild(root) else {}


def grader() -> dict[str, str]:
    """The grader's code, by path."""
    modules = sorted((OWN / "grader").iterdir(), key=lambda file: file.name)
    return {f"grader/{m.name}": m.read_text("utf-8") for m in modules if m.name.endswith(".py")}


def site_files(runtime: dict[str, bytes], course_wheel: bytes) -> dict[str, bytes]:
    """The runtime by path in the site, with the list from which the browser loads it."""
    folder = KEY[:8]  # a new address for new pins, so that no browser mixes two versions
    own = {f"{folder}/{name}": runtime[name] for name in PINNED}
    ours = _course_code(course_wheel, *grader().items())
    own[f"{digest(ours)[:8]}/course.xz"] = ours
    sizes = {name: len(content) for name, content in own.items() if not name.endswith(".mjs")}
    own["manifest.json"] = json.dumps({"folder": folder, "sizes": sizes}).encode()
    return {f"assets/python/{name}": content for name, content in own.items()}


def fetch(root: Path, program: str) -> None:
    """Download the runtime with npm, which is that program, and pip."""
    npm.install(root, program)
    with TemporaryDirectory() as name:
        folder, modules = Path(name), npm.modules(root)
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        command = [*pip, *PLATFORM, *WHEELS]
        subprocess.run(command, cwd=folder, check=True, capture_output=True, text=True)
        for file in FROM_NPM:
            _cache(root).put(file, KEY, (modules / "pyodide" / file).read_bytes())
        for file, face in FACES.items():
            source = f"@fontsource/stix-two-text/files/stix-two-text-latin-{face}.woff2"
            _cache(root).put(file, KEY, (modules / source).read_bytes())
        standard = _unzipped((modules / "pyodide/python_stdlib.zip").read_bytes())
        with ZipFile(stored := BytesIO(), "w") as archive:
            for file, content in standard.items():
                archive.writestr(ZipInfo(file), content)
        _cache(root).put(STANDARD, KEY, _xz(stored.getvalue()))
        wheels = [_unzipped(path.read_bytes()) for path in sorted(folder.glob("*.whl"))]
        used = {file: each[file] for each in wheels for file in each if not UNUSED.search(file)}
        _cache(root).put(PACKAGES, KEY, _packed(used))


@lru_cache(maxsize=1)
def _course_code(course_wheel: bytes, *modules: tuple[str, str]) -> bytes:
    return _packed(_unzipped(course_wheel) | {path: code.encode() for path, code in modules})


def _unzipped(content: bytes) -> dict[str, bytes]:
    with ZipFile(BytesIO(content)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def _packed(contents: Mapping[str, bytes]) -> bytes:
    """A line of JSON with each file's name and size, and then the files. The worker can write
    those out far sooner than Python can import its own reader of archives."""
    listed = json.dumps([[name, len(content)] for name, content in contents.items()])
    return _xz(b"".join([listed.encode(), b"\n", *contents.values()]))


def _xz(content: bytes) -> bytes:
    tightest = {"preset": 9 | lzma.PRESET_EXTREME, "dict_size": max(len(content), 4096), "pb": 0}
    filters = [{"id": lzma.FILTER_LZMA2, **tightest}]
    return lzma.compress(content, check=lzma.CHECK_CRC32, filters=filters)


def _cache(root: Path) -> Cache:
    return Cache(root / ".cache" / "runtime")


def main() -> None:
    if stored(Path.cwd()):
        return
    without = "so exercises will appear as text with their solutions"
    if not (program := shutil.which("npm")):
        print(f"npm is not installed, {without}.")
        return
    try:
        fetch(Path.cwd(), program)
    except subprocess.CalledProcessError as error:
        print(f"{error.stderr}The Python runtime could not be fetched, {without}.")
