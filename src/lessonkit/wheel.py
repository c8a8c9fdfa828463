"""The wheel of `boundaries` that the site publishes, for notebooks and for the browser."""

from importlib.metadata import distribution
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipInfo

from wheel.wheelfile import WheelFile

from lessonkit.running.batch import package_files

DISTRIBUTION = distribution("decision-boundaries")
STEM = f"decision_boundaries-{DISTRIBUTION.version}"
PATH = f"assets/{STEM}-py3-none-any.whl"


def build() -> bytes:
    """The installed `boundaries` packed as a wheel, with no network and no build tool."""
    fields = ("Name", "Version", "Requires-Python", "License-Expression")
    metadata = ["Metadata-Version: 2.4", *(f"{f}: {DISTRIBUTION.metadata[f]}" for f in fields)]
    metadata += [f"Requires-Dist: {r}" for r in DISTRIBUTION.requires or [] if "extra" not in r]
    about = {
        "METADATA": "\n".join(metadata) + "\n",
        "WHEEL": "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        "licenses/LICENSE": DISTRIBUTION.read_text("licenses/LICENSE") or "",
    }
    contents = {f"boundaries/{name}": data for name, data in package_files("boundaries").items()}
    contents |= {f"{STEM}.dist-info/{name}": text.encode() for name, text in about.items()}
    with TemporaryDirectory() as folder:
        path = Path(folder, Path(PATH).name)
        with WheelFile(path, "w") as wheel:
            for name, data in contents.items():
                entry = ZipInfo(name)  # dated 1980
                entry.external_attr = 0o100644 << 16
                wheel.writestr(entry, data, ZIP_DEFLATED)
        return path.read_bytes()
