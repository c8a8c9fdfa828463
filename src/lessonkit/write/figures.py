"""Turning Matplotlib's SVG into two small files, one for each theme."""

import colorsys
import re
from functools import lru_cache
from xml.etree import ElementTree

from lessonkit.cache import digest

PIXELS_PER_POINT = 1.55  # sets a figure's text at about the size of the prose
NAMED = re.compile(r'( id="|href="#|url\(#)([^")]+)')
WORDS = re.compile(r"(text|legend|matplotlib\.axis)_\d")  # Matplotlib's names for those parts

ElementTree.register_namespace("", "http://www.w3.org/2000/svg")
ElementTree.register_namespace("xlink", "http://www.w3.org/1999/xlink")


@lru_cache(maxsize=1024)
def versions(svg: str) -> list[tuple[str, str, bytes, list[int]]]:
    """For each theme: its name, a path in the site, the file, and its width and height."""
    light, dark = themed(svg)
    box = re.search(r'viewBox="[-\d.]+ [-\d.]+ ([\d.]+) ([\d.]+)"', light)
    size = [round(float(x) * PIXELS_PER_POINT) for x in box.groups()] if box else [400, 300]
    name = f"assets/figures/{digest(light)[:12]}"
    # The file takes its tag's whole-pixel shape, so that nothing shifts when it arrives.
    sides = r'width="[\d.]+pt" height="[\d.]+pt"', 'width="{}" height="{}"'.format(*size)
    both = {"light": re.sub(*sides, light, count=1), "dark": re.sub(*sides, dark, count=1)}
    return [(theme, f"{name}-{theme}.svg", text.encode(), size) for theme, text in both.items()]


def themed(svg: str) -> tuple[str, str]:
    """The SVG without metadata or needless digits, in its own colours and in dark ones."""
    svg = svg[svg.index("<svg") :]
    svg = re.sub(
        r'<metadata>.*?</metadata>|<!--.*?-->|(?<=<g) id="[\w.]+_\d+"', "", svg, flags=re.S
    )
    svg = re.sub(
        r' [dxy]="[^"]*"|translate\(.*?\)', lambda m: re.sub(r"(\d+)\.\d+", _round, m[0]), svg
    )
    svg = re.sub(r' d="([MLQCz\d\s.-]*)"( transform="scale\(0.015625\)")?', _path, svg)
    svg = re.sub(
        r'transform="translate\(([\d.]+) 0\)"/>', lambda m: f'x="{float(m[1]):.0f}"/>', svg
    )
    names: dict[str, str] = {}
    svg = re.sub(NAMED, lambda m: m[1] + names.setdefault(m[2], f"i{len(names)}"), svg)
    light = re.sub(r"\s+", " ", svg).replace("> <", "><").replace("xlink:href", "href")
    if "<image" in light:  # pixels cannot be recoloured to match, so keep all on white paper
        return light, light.replace("<svg ", '<svg style="background:#fff" ', 1)
    dark = light.replace("<svg ", '<svg style="fill: #000000" ', 1)  # what unstyled text inherits
    return light, re.sub(r"(?<=: )#[0-9a-f]{6}", lambda colour: for_dark(colour[0]), dark)


def _path(found: re.Match[str]) -> str:
    """An outline in short steps, which pack well. A letter goes on a grid of 100 to the em."""
    grid, unit = (64, 1) if found[2] else (0.01, 0.01)
    steps, here, start, last = [], [0, 0], [0, 0], ""
    for command, numbers in re.findall("([A-Za-z])([^A-Za-z]*)", found[1]):
        places = [round(float(number) / grid) for number in numbers.split()]
        moves = (f"{(n - here[i % 2]) * unit:.7g}" for i, n in enumerate(places))
        steps.append((" " if command == last != "M" else command.lower()) + " ".join(moves))
        here, last = places[-2:] or start, command  # z goes back to the start
        start = here if command == "M" else start
    short = re.sub(r"(?<!\d)0\.", ".", "".join(steps)).replace(" -", "-")
    return f' d="{short}"'


def _round(number: re.Match[str]) -> str:
    """To a tenth of a point. Small numbers shape the markers, and keep a digit more."""
    return f"{round(float(number[0]), 1 if len(number[1]) > 1 else 2):g}"


def for_dark(colour: str) -> str:
    """The same hue with its lightness reversed: white becomes the dark page, black near white.

    >>> for_dark("#ffffff"), for_dark("#000000")
    ('#212121', '#fafafa')
    """
    hue, lightness, saturation = colorsys.rgb_to_hls(*(c / 255 for c in bytes.fromhex(colour[1:])))
    rgb = colorsys.hls_to_rgb(hue, 0.98 - 0.85 * lightness, 0.85 * saturation)
    return "#" + bytes(round(255 * channel) for channel in rgb).hex()


@lru_cache(maxsize=256)
def thumbnails(svg: str) -> tuple[str, str]:
    """A figure for each theme with only what is inside its axes, as words would be too small."""
    root = ElementTree.fromstring(svg[svg.index("<svg") :])
    for group in list(root.iter()):
        group[:] = [part for part in group if not WORDS.match(part.get("id", ""))]
    frames = root.findall(".//{*}clipPath/{*}rect")
    if boxes := [[float(f.attrib[side]) for side in ("x", "y", "width", "height")] for f in frames]:
        left, top = min(box[0] for box in boxes), min(box[1] for box in boxes)
        width = max(x + across for x, _, across, _ in boxes) - left
        height = max(y + down for _, y, _, down in boxes) - top
        root.set("viewBox", f"{left - 2:.0f} {top - 2:.0f} {width + 4:.0f} {height + 4:.0f}")
    del root.attrib["width"], root.attrib["height"]
    return themed(ElementTree.tostring(root, "unicode"))
