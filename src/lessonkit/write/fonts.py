"""The course's type, STIX Two, cut down to the characters that its pages use."""

import io
import string
import unicodedata
from collections.abc import Iterator, Mapping, Set
from functools import cache
from importlib.metadata import distribution, version
from pathlib import Path

from lessonkit.cache import Cache, digest

DRAWN_BY_THE_BROWSER = "√−‾"  # for roots, signs and bars, which the MathML does not spell out
UNITS = 250  # to the em, for 1,000: a sixth lighter, and no outline moves by a tenth of a pixel
IN_SCRIPTS = "₁₂²³⁴⁵⁶−×≥≤…“”’‹›✓\xa0"  # which the scripts and the styles write


def files(
    symbols: Set[str], letters: Set[str], faces: Mapping[str, bytes], kept: Cache
) -> Iterator[tuple[str, bytes]]:
    """Each font by its path in the site. `symbols` are in equations and `letters` in the prose,
    which takes from the math font whatever its own `faces` lack."""
    words = {*letters, *IN_SCRIPTS}
    for name, face in faces.items():
        yield f"assets/fonts/{name}", _subset(face, {*words, *string.printable}, "kern,liga", kept)
    symbols = {*symbols, *map(_italic, symbols), *DRAWN_BY_THE_BROWSER}
    symbols |= {letter for letter in words if not letter.isascii()}
    yield "assets/fonts/math.woff2", _subset(_math(), symbols, "", kept)


@cache
def _math() -> bytes:
    source = distribution("ziamath").locate_file("ziamath/fonts/STIXTwoMath-Regular.ttf")
    return Path(str(source)).read_bytes()


@cache
def _recipe() -> str:
    return digest(version("fonttools"), Path(__file__).read_bytes())


def _subset(face: bytes, characters: Set[str], features: str, kept: Cache) -> bytes:
    """The font as WOFF2. Its copyright and licence notices stay inside it."""
    text = "".join(sorted(characters))
    name, key = f"font-{len(face)}", digest(text, face, _recipe())
    if stored := kept.get(name, key):
        return stored

    from fontTools import subset as tools  # slow to import, and seldom needed
    from fontTools.ttLib.scaleUpem import scale_upem

    options = tools.Options(flavor="woff2", name_IDs=["*"], hinting=False)
    options.layout_features = features.split(",")
    with tools.load_font(io.BytesIO(face), options) as font:
        # A prime is always raised and shrunk, and Chromium does not ask for the one drawn for that.
        for table in font["cmap"].tables:
            for prime in (code for code in map(ord, "′″‴") if code in table.cmap):
                if (raised := f"{table.cmap[prime]}.ssty") in font.getGlyphOrder():
                    table.cmap[prime] = raised
        subsetter = tools.Subsetter(options)
        subsetter.populate(text=text)
        subsetter.subset(font)
        scale_upem(font, UNITS)
        tools.save_font(font, woff2 := io.BytesIO(), options)
    kept.put(name, key, woff2.getvalue())
    return woff2.getvalue()


def _italic(letter: str) -> str:
    """The character that a browser draws for a one-letter variable."""
    name = unicodedata.name(letter, "")
    for word in ("LATIN ", "GREEK ", "LETTER ", "LUNATE "):
        name = name.replace(word, "")
    try:
        return unicodedata.lookup(f"MATHEMATICAL ITALIC {name}")
    except KeyError:
        return "ℎ" if letter == "h" else letter
