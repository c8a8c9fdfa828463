from pathlib import Path
from tempfile import gettempdir
from uuid import uuid4

CALL = "on_a_file(load, text)"
CASES = [
    (
        {"text": "40.5,18,0\n51,19.5,1\n38,17,0\n"},
        ([[40.5, 18], [51, 19.5], [38, 17]], [0, 1, 0]),
        "Your load is given a file that holds this text. Value 1 is X, and value 2 is y.",
    ),
    (
        {"text": "1.125,2,3,1\n4,5,6,0\n"},
        ([[1.125, 2, 3], [4, 5, 6]], [1, 0]),
        "This file has three features.",
    ),
]


def on_a_file(load, text):
    file = Path(gettempdir(), f"{uuid4()}.csv")
    file.write_text(text)
    try:
        return load(str(file))
    finally:
        file.unlink()


X, Y = "table[:, :-1]", "table[:, -1]"
MISTAKES = [
    (
        f"{X}\n    y = {Y}",
        "table\n    y = table[0]",
        "`table[0]` is the first row. `table[:, 0]` is the first column.",
    ),
    (X, "table", "`X` still has the labels in it, as its last column."),
    (
        f"{X}\n    y = {Y}",
        "table[:-1]\n    y = table[-1]",
        "That picks rows. Columns come after a comma, as in `[:, -1]`.",
    ),
    (
        Y,
        "table[:, -1:]",
        "`-1:` keeps a table of one column. `-1` gives a flat array.",
    ),
    (X, "table[:, :2]", "A file may have more than two features."),
    (
        f"{X}\n    y = {Y}",
        "table[:, :2]\n    y = table[:, 2]",
        "A file may have any number of features. Count from the end.",
    ),
    (
        '","',
        '",", skiprows=1',
        "These files have no line of names, so skip no row.",
    ),
    (
        "name, delimiter",
        '"bills.csv", delimiter',
        "Read the file `name`, which is not always ours.",
    ),
    ("return X, y", "return y, X", "Return `X` first."),
    (
        "table[:, -1]",
        "table[:, 0]",
        "The labels are in the last column, which is `-1`.",
    ),
]
