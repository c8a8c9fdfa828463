"""An error in a reader's code, in plain words."""

import ast
import linecache
import sys
import traceback

from .sandbox import FILE, MAX_SHOWN

IMPORTS = {"np": "numpy as np", "bd": "boundaries as bd", "numpy": "numpy", "math": "math"}
MEANINGS = {  # by a part of the error's message
    "truth value of an array": (
        "Python needed one true or false there, and got an array of them. `if`, `and`, `or`, "
        "`max` and a chain such as `a < p < b` take single numbers only."
    ),
    "bitwise_xor": "In Python a power is written `**`, not `^`.",
    "for ^:": "In Python a power is written `**`, not `^`.",
    "concatenation axis": "The arrays that it stacks differ in length.",
    "broadcast": "It combines two arrays whose shapes do not fit together.",
    "converted to Python scalars": "An array went where one number belongs, as in `math.exp`.",
}
BRACKETS = (
    "`&` and `|` are worked out before a comparison, so put brackets round each comparison, "
    "as in `(a > 0) & (b < 1)`."
)


def explain(error: BaseException) -> tuple[str, str]:
    """What went wrong, and the traceback cut down to the reader's own lines."""
    frames = [f for f in traceback.extract_tb(error.__traceback__) if f.filename == FILE]
    places = [(frame.lineno, frame.line) for frame in frames[-5:]]
    message = str(error)
    if isinstance(error, SyntaxError):
        places, message = [*places, (error.lineno, (error.text or "").strip())], error.msg
        words = f"Python cannot read line {error.lineno} of your code."
    elif isinstance(error, NameError) and error.name and not frames:
        words = f"The checks look for `{error.name}`, and your code has nothing of that name."
    else:
        line = frames[-1].lineno if frames else None
        words = f"Your code stopped with an error. {_cause(error, line)}".strip()
    lines = [f"Line {number}: {text}"[:MAX_SHOWN] for number, text in places]
    return words, "\n".join([*lines, f"{type(error).__name__}: {message[:MAX_SHOWN]}"])


def _cause(error: BaseException, line: int | None) -> str:
    in_the_page = sys.platform == "emscripten"
    if isinstance(error, ModuleNotFoundError) and in_the_page:
        words = "This page has NumPy and boundaries. For more, use the lesson's notebook."
        if error.name == "matplotlib":
            words += " Here, `bd.plot_boundary` and `bd.plot_points` draw by themselves."
        return words
    if isinstance(error, EOFError) and in_the_page:
        return "This page cannot ask for `input()`. Put the value in the code, as in `x = 3`."
    if isinstance(error, NameError) and error.name in IMPORTS:
        return f"It uses `{error.name}`, so it needs the line `import {IMPORTS[error.name]}`."
    if isinstance(error, NameError) and error.name:
        return f"It uses `{error.name}` without defining or importing it."
    if isinstance(error, TypeError | ValueError) and _lacks_brackets(line):
        return BRACKETS
    return next((meaning for part, meaning in MEANINGS.items() if part in str(error)), "")


def _lacks_brackets(line: int | None) -> bool:
    """Whether a comparison that starts on the line has `a & b` or `a | b` as one of its sides."""
    code = ast.parse("".join(linecache.getlines(FILE)))
    return any(
        isinstance(side, ast.BinOp) and isinstance(side.op, ast.BitAnd | ast.BitOr)
        for node in ast.walk(code)
        if isinstance(node, ast.Compare) and node.lineno == line
        for side in (node.left, *node.comparators)
        if not any(isinstance(part, ast.Compare) for part in ast.walk(side))
    )
