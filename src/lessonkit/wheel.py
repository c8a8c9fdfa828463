"""The wheel of `boundaries` that the site publishes, for notebooks and for the browser."""

from base64 import urlsafe_b64encode
from hashlib import sha256
from importlib.metadata import distribution
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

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
    record = f"{STEM}.dist-info/RECORD"
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in contents.items()]
    contents[record] = "".join([*rows, f"{record},,\n"]).encode()
    with ZipFile(packed := BytesIO(), "w") as archive:
        for name, data in contents.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so the bytes repeat
    return packed.getvalue()


def _hash(data: bytes) -> str:
    return urlsafe_b64encode(sha256(data).digest()).decode().rstrip("=")
