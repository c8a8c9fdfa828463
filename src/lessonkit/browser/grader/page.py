"""Running in the page, where there is no Matplotlib: a picture goes to the page as data.

`install` makes this module the canvas that `boundaries` draws on.
"""

import json
import re
import sys
from types import ModuleType, SimpleNamespace
from typing import Any

import numpy as np

from boundaries.numerics.polynomials import SUBSCRIPTS
from boundaries.plot import plotting
from boundaries.plot.pictures import Picture

from . import SETTINGS, integers, program
from .errors import ELSEWHERE
from .sandbox import Send
from .steps import Step

MAX_PICTURES, MAX_POINTS, MAX_CLASSES = 6, 20_000, 5
SIGNS = {"lambda": "λ", "alpha": "α"}

_sheets: list["Sheet"] = []


class Sheet:
    """What `bd.plot_boundary` returns in the page. Pass it as `ax` to add to the picture."""

    def __init__(self) -> None:
        self.layers: list[tuple[Picture, str | None]] = []
        self.words: dict[str, str] = {}
        self.with_legend = True

    def set(self, **words: str) -> None:
        if not words.keys() <= SETTINGS:
            raise TypeError(f"In the page, `set` takes {', '.join(sorted(SETTINGS))}. {ELSEWHERE}")
        self.words |= {name: str(text) for name, text in words.items()}

    def __getattr__(self, name: str) -> Any:
        raise AttributeError(f"In the page, a picture has `set` but not `{name}`. {ELSEWHERE}")

    @property
    def main(self) -> Picture:
        """The layer that has the regions, if any does."""
        pictures = [picture for picture, _ in self.layers]
        return next((p for p in pictures if p.predicted is not None), pictures[0])

    def has_data(self) -> bool:
        return True

    def get_xbound(self) -> Any:
        return self.main.axes[0].limits

    def get_ybound(self) -> Any:
        return self.main.axes[1].limits


def boundaries_on(ax: Sheet) -> int:
    return sum(picture.predicted is not None for picture, _ in ax.layers)


def scales(ax: Sheet | None) -> list[None]:
    return [None, None]


def draw(picture: Picture, ax: Sheet | None, with_legend: bool, label: str | None = None) -> Sheet:
    if len(picture.points) > MAX_POINTS or len(picture.names) > MAX_CLASSES:
        limits = f"{MAX_POINTS:,} points and {MAX_CLASSES} classes"
        raise ValueError(f"The page draws at most {limits}. {ELSEWHERE}")
    if ax is None:
        if len(_sheets) == MAX_PICTURES:
            raise ValueError(f"The page draws at most {MAX_PICTURES} pictures a run. {ELSEWHERE}")
        _sheets.append(ax := Sheet())
    ax.layers.append((picture, label))
    ax.with_legend = with_legend
    return ax


def install() -> None:
    plotting.canvas = sys.modules[__name__]
    integers.install()
    # This only passes over the two lines that start and end a snippet. It draws nothing.
    package, pyplot = ModuleType("matplotlib"), ModuleType("matplotlib.pyplot")
    vars(pyplot).update(style=SimpleNamespace(use=_nothing), show=_nothing, __getattr__=_missing)
    vars(package).update(pyplot=pyplot, __getattr__=_missing)
    sys.modules.update({"matplotlib": package, "matplotlib.pyplot": pyplot})


def _nothing(*_: Any) -> None:
    pass


def _missing(name: str) -> None:
    if name.startswith("__"):  # Python's own questions of a module
        raise AttributeError(name)
    raise ModuleNotFoundError(f"Matplotlib's `{name}` is not in the page.", name="matplotlib")


def run(task: str, send: Send) -> str:
    """The report as JSON, with the reader's pictures and then the exercise's.

    The task is JSON too: a lab's `earlier` steps, and a `step` to run. With no `step`, the
    report has the earlier ones as a script."""
    asked = json.loads(task)
    earlier = [Step(**each) for each in asked["earlier"]]
    if "step" not in asked:
        return json.dumps(dict(zip(("script", "notes"), program.script(earlier), strict=True)))
    _sheets.clear()
    report: dict[str, Any] = {**program.run(Step(**asked["step"]), earlier, send, _sheets.clear)}
    if "picture" in report:
        _sheets.append(sheet := Sheet())
        sheet.layers.append((report.pop("picture"), None))
    report["elsewhere"] = ELSEWHERE in f"{report.get('verdict')} {report.get('facts')}"
    return json.dumps(report | {"pictures": [_described(sheet) for sheet in _sheets]})


def _described(sheet: Sheet) -> dict[str, Any]:
    """The sheet as src/web/python/picture.js draws it."""
    main = sheet.main
    words = {"title": main.note(), "xlabel": main.axes[0].title, "ylabel": main.axes[1].title}
    models = [
        layer for layer in sheet.layers if layer[0].predicted is not None or layer[0].boundary
    ]
    lines = [
        {
            "label": label or (f"boundary {number}" if number > 1 else "boundary"),
            "pieces": [piece.tolist() for piece in picture.boundary],
            "curve": [] if picture.probability is None else picture.probability.tolist(),
        }
        for number, (picture, label) in enumerate(models, start=1)
    ]
    named = max((picture for picture, _ in sheet.layers), key=lambda picture: len(picture.names))
    grid = np.zeros((0, 0)) if main.predicted is None else main.predicted
    step = max(len(grid) // 32, 1)  # enough to find room for the regions' names
    return {
        **{name: _plain(text) for name, text in (words | sheet.words).items()},
        "xlim": main.axes[0].limits,
        "ylim": main.axes[1].limits,
        "names": [_plain(name) for name in named.names],
        "regions": [
            [kind, tint, [r.tolist() for r in rings]] for kind, tint, rings in main.regions
        ],
        "predicted": grid[::step, ::step].tolist(),
        "lines": lines,
        "points": np.vstack([picture.points for picture, _ in sheet.layers]).tolist(),
        "kinds": np.hstack([picture.kinds for picture, _ in sheet.layers]).tolist(),
        "legend": sheet.with_legend,
    }


def _plain(text: str) -> str:
    """The text with its mathematics as characters: $x_1$ is x₁."""

    def characters(math: re.Match[str]) -> str:
        signs = re.sub(r"\\(\w+)", lambda found: SIGNS.get(found[1], found[1]), math[1])
        return re.sub(r"_\{?(\d+)\}?", lambda found: found[1].translate(SUBSCRIPTS), signs)

    return re.sub(r"(?<!\\)\$(.*?)\$", characters, text).replace(r"\$", "$")
