"""The scripts and styles that pages ask for, as they are published.

A page asks for `page.js` or `styles/site.css` in src/web, or for `explorers/<name>/draw.js` in
snippets. A browser may keep a file for good, so each address changes when its file does.
"""

import json
import os
import re
import subprocess
from collections.abc import Set
from dataclasses import dataclass, field, replace
from pathlib import Path
from tempfile import TemporaryDirectory

from lessonkit.browser import npm
from lessonkit.cache import digest
from lessonkit.document import Place, Problem

FOLDER = "assets/web"
ALWAYS = {"page.js", "styles/site.css"}
LATER = {"styles/search.css", "styles/present.css", "python/worker.js"}  # which scripts look up
OPTIONS = ["--bundle", "--splitting", "--minify", "--format=esm", "--charset=utf8"]
OPTIONS += ["--entry-names=[dir]/[name]-[hash]", "--external:*.woff2", "--log-level=error"]
ERROR = re.compile(r"\[ERROR\] (.+)\n+ +(.+?):(\d+):\d+:")


@dataclass(frozen=True)
class Assets:
    key: str = ""  # of all that went into them, which is also the site's edition
    files: dict[str, bytes] = field(default_factory=dict)  # by path in the site
    address: dict[str, str] = field(default_factory=dict)  # of each that was asked for
    imports: dict[str, list[str]] = field(default_factory=dict)  # all that each needs at once
    import_map: dict[str, str] = field(default_factory=dict)
    problems: list[Problem] = field(default_factory=list)

    @property
    def explorers(self) -> list[str]:
        return [name for name in self.address if name.startswith("explorers/")]


def sources(root: Path) -> dict[str, Path]:
    own = [p for p in npm.WEB.iterdir() if p.name != "node_modules"]
    found = {p.relative_to(npm.WEB).as_posix(): p for top in own for p in (top, *top.glob("*"))}
    found |= {
        p.relative_to(root / "snippets").as_posix(): p for p in root.glob("snippets/explorers/*/*")
    }
    return {name: path for name, path in sorted(found.items()) if path.suffix in (".js", ".css")}


def assets(root: Path, wanted: Set[str], with_npm: bool, before: Assets) -> Assets:
    """Bundled, or without npm as they are. `before` is what the last build made."""
    paths, names = sources(root), sorted({*wanted, *ALWAYS, *LATER})
    contents = {name: path.read_bytes() for name, path in paths.items()}
    key = digest(repr([npm.KEY, with_npm, names, list(contents)]), *contents.values())[:12]
    if key == before.key:
        return before
    folder = f"{FOLDER}-{key}/"
    files = {folder + name: content for name, content in contents.items()}
    plain = Assets(key, files, {name: folder + name for name in names}, {}, {"web/": folder})
    if missing := [name for name in names if name not in paths]:
        return replace(plain, problems=[Problem(Place("src/web"), f"There is no {missing[0]}.")])
    if not with_npm:
        return plain
    try:
        return _bundled(root, {name: paths[name] for name in names}, key)
    except subprocess.CalledProcessError as error:
        found = [(Place(file, line=int(n)), said) for said, file, n in ERROR.findall(error.stderr)]
        listed = found or [(Place("src/web"), error.stderr)]
        return replace(plain, problems=[Problem(*each) for each in listed])


def _bundled(root: Path, entries: dict[str, Path], key: str) -> Assets:
    with TemporaryDirectory(dir=npm.modules(root).parent) as name:
        out = Path(name)
        command = [npm.esbuild(root) or "", *OPTIONS, f"--alias:web={npm.WEB}"]
        command += [f"--outdir={out}", f"--metafile={out / 'meta'}"]
        command += [f"{name.rpartition('.')[0]}={path}" for name, path in entries.items()]
        environment = os.environ | {"NODE_PATH": str(npm.modules(root))}
        subprocess.run(
            command, cwd=root, env=environment, check=True, capture_output=True, encoding="utf-8"
        )
        made = json.loads((out / "meta").read_bytes())["outputs"]
        site = {path: f"{FOLDER}/{(root / path).relative_to(out).as_posix()}" for path in made}
        files = {site[path]: (root / path).read_bytes() for path in made}
    start = {(root / o["entryPoint"]).resolve(): p for p, o in made.items() if "entryPoint" in o}
    address, imports = {}, {}
    for name, source in entries.items():
        own = start[source.resolve()]
        at_once = (each for each in made[own]["imports"] if each["kind"] == "import-statement")
        address[name], imports[name] = site[own], [site[each["path"]] for each in at_once]
    return Assets(key, files, address, imports, {f"web/{name}": address[name] for name in LATER})


def notices(root: Path) -> bytes:
    """The licence of each package that is bundled."""
    listed = json.loads((npm.WEB / "package.json").read_bytes())["dependencies"]
    bundled = sorted(set(listed) - {"esbuild", "pyodide", "@fontsource/stix-two-text"})
    found = (p for name in bundled for p in (npm.modules(root) / name).glob("[Ll][Ii][Cc]*"))
    return b"".join(b"\n\n%s\n\n%s" % (p.parent.name.encode(), p.read_bytes()) for p in found)
