"""An error in a reader's code, in plain words."""

import ast
import linecache
import re
import sys
import traceback
from pathlib import Path

from .sandbox import FILE, MAX_SHOWN

IMPORTS = {"np": "numpy as np", "bd": "boundaries as bd", "numpy": "numpy", "math": "math"}
IMPORTS["plt"] = "matplotlib.pyplot as plt"
ELSEWHERE = "That needs the notebook."  # after which the page links to it
MEANINGS = {  # by a pattern in the error's message
    "truth value of an array": (
        "Python needed one true or false there, and got an array of them. `if`, `and`, `or`, "
        "`max` and a chain such as `a < p < b` take single numbers only."
    ),
    r"bitwise_xor|for \^:": "In Python a power is written `**`, not `^`.",
    "concatenation axis": "The arrays that it stacks differ in length.",
    "broadcast": "It combines two arrays whose shapes do not fit together.",
    "^matmul": "For `A @ B`, the last length in `A.shape` must equal the first in `B.shape`.",
    "converted to Python scalars": (
        "An array went where one number belongs, as in `math.exp`. For arrays, use `np.exp`."
    ),
    "math domain error|expected a positive input": (
        "A logarithm needs a number above 0, and so a probability that is not exactly 0."
    ),
    "cannot reshape": "`reshape` needs exactly one number for each place in the new shape.",
    "^Your function changed": "It changes an array that it was given. Work on a `.copy()` of that.",
    "out of bounds for axis": "It asks for a place past the end. Is a length typed in as a number?",
    "required positional argument": "A call leaves out one of the function's arguments.",
    "array element with a sequence": "A whole array went where one number belongs.",
    "list indices must be|'list' object has no attribute '(shape|T|mean|sum|std)'": (
        "That is a list, and not an array. `np.array(...)` makes one of it."
    ),
    "multiply sequence by non-int|(unary -|for [-/*]+):.*'list'": (
        "Arithmetic on a whole list needs an array. `np.array(...)` makes one."
    ),
    r"convert string .(\\ufeff|ï»¿)": (
        'The file starts with an invisible mark, as Excel writes. Add `encoding="utf-8-sig"`.'
    ),
    r"convert string '[^']*[;,\\][^']*' to float": (
        'Tell `np.loadtxt` what is between the columns, as in `delimiter=","` or `";"`. A decimal '
        "comma must be changed to a point."
    ),
    "convert string '\"": "The file's numbers are in quotes. Add `quotechar='\"'`.",
    "convert string '' ": "A cell of the file is empty, or a line ends with a comma.",
    "number of columns changed": "A line of the file has more or fewer cells, or only spaces.",
    "convert string .* to float.* at row 0": (
        "The first line is not all numbers. If it names the columns, delete it or add `skiprows=1`."
    ),
    "convert string .* to float": "`np.loadtxt` reads numbers only, with no words and no gaps.",
}
BRACKETS = (
    "`&` and `|` are worked out before a comparison, so put brackets round each comparison, "
    "as in `(a > 0) & (b < 1)`."
)
# What a phone's keyboard or a slide puts in place of a sign that Python knows.
TYPED = {"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "−": "-", "–": "-", "—": "-", "×": "*"}
TYPED |= {"÷": "/", "²": "**2", "≥": ">=", "≤": "<=", "（": "(", "）": ")", "，": ",", "：": ":"}


def explain(error: BaseException) -> tuple[str, str]:
    """What went wrong, and the traceback cut down to the reader's own lines."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename.startswith(FILE)]
    places = [(frame.filename, frame.lineno, frame.line) for frame in frames[-5:]]
    message = str(error)
    if isinstance(error, SyntaxError):
        places.append((error.filename or FILE, error.lineno, (error.text or "").strip()))
        message = error.msg
        words = f"Python cannot read line {error.lineno} of your code. {_misprint(message)}"
    elif isinstance(error, NameError) and error.name and not frames:
        words = f"The checks look for `{error.name}`, and your code has nothing of that name."
    else:
        words = f"Your code stopped with an error. {_cause(error, frames[-1] if frames else None)}"
    lines = [f"{_line(file, number)}: {text}"[:MAX_SHOWN] for file, number, text in places]
    return words.strip(), "\n".join([*lines, f"{type(error).__name__}: {message[:MAX_SHOWN]}"])


def lacks_brackets(code: str, line: int | None = None) -> bool:
    """Whether a comparison, on the line if one is given, has `a & b` or `a | b` as a side."""
    return any(
        isinstance(side, ast.BinOp) and isinstance(side.op, ast.BitAnd | ast.BitOr)
        for node in ast.walk(ast.parse(code))
        if isinstance(node, ast.Compare) and line in (None, node.lineno)
        for side in (node.left, *node.comparators)
        if not any(isinstance(part, ast.Compare) for part in ast.walk(side))
    )


def _line(file: str, number: int | None) -> str:
    label = file.removeprefix(FILE).strip()
    return f"{label}, line {number}" if label else f"Line {number}"


def _misprint(message: str) -> str:
    if "non-printable character" in message:
        return "It has an invisible character, as pasted text may. Type that line's spaces afresh."
    found = re.match("invalid character '(.)'", message)
    if not (found and found[1] in TYPED):
        return ""
    return f"It has `{found[1]}`, where Python needs the plain `{TYPED[found[1]]}`."


def _cause(error: BaseException, frame: traceback.FrameSummary | None) -> str:
    if sys.platform == "emscripten" and (words := _in_the_page(error)):
        return words
    if isinstance(error, NameError) and error.name in IMPORTS:
        return f"It uses `{error.name}`, so it needs the line `import {IMPORTS[error.name]}`."
    if isinstance(error, NameError) and error.name == "e":
        return "Python does not know `e`. For e to the power of `x`, write `np.exp(x)`."
    if isinstance(error, NameError) and error.name:
        return f"It uses `{error.name}` without defining or importing it."
    if isinstance(error, TypeError | ValueError) and frame:
        code = "".join(linecache.getlines(frame.filename))
        if lacks_brackets(code, frame.lineno):
            return BRACKETS
    return next(
        (words for pattern, words in MEANINGS.items() if re.search(pattern, str(error))), ""
    )


def _in_the_page(error: BaseException) -> str:
    if isinstance(error, ModuleNotFoundError) and str(error.name).startswith("matplotlib"):
        drawn = "`bd.plot_boundary` and `bd.plot_points` draw"
        return f"The page has no Matplotlib, and here only {drawn}. {ELSEWHERE}"
    if isinstance(error, ModuleNotFoundError):
        return f"The page has NumPy and boundaries, but not `{error.name}`. {ELSEWHERE}"
    if isinstance(error, EOFError):
        return "This page cannot ask for `input()`. Put the value in the code, as in `x = 3`."
    if isinstance(error, FileNotFoundError):
        files = ", ".join(f"`{path}`" for path in sorted(Path().iterdir())) or "none"
        advice = "Press “Add a file”, and give its name with no folder."
        return f"The page has no such file. It has {files}. {advice} A reload forgets it."
    return ""
