"""A word is planted in every form of solution, and looked for in every published file."""

import re
import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.serving import ROOT

DRAWS = """import matplotlib.pyplot as plt
plt.plot([1, 2], gid="planted_figure")
plt.show()
print("planted_printing")  # planted_snippet
"""
PAGE = """---
picture: a/hidden.py
---
# A

Open[^open] words.

//// solution | Solución
planted_block[^own]

## planted_heading

![planted_alt](planted_image.svg) [Notes](planted_download.txt) <img src="planted_tag.svg">

![Shared](shared.svg)

/// snippet | a/hidden.py
planted_caption
///

/// equation | planted-case
$$a = a$$
///

/// explorer | score
planted_prompt
///
////

/// details | Solution
planted_details
///

/// details | **Answer** to 2
planted_bold
///

??? success "Solution"
    planted_marks

/// details | The code behind the answers
planted_behind
///

- An item

    /// solution
    planted_nested
    ///

/// details | More
Open fold. ![Shared](shared.svg)
///

$$a = a$$

/// exercise | a/task
Set x.

Hint: It is even.
///

/// practice | a/sets.py
Twice {{ sets.n }}?

Solution: planted_practice
///

[^open]: Open note.
[^own]: planted_footnote ![](planted_noted.svg)
"""
CHECKS = """CASES = [("x", ..., "")]
# planted_comment
MISTAKES = [("2  # planted_solution", "3", "planted_advice")]
"""
CASES = """def case(random):
    return {"a": 1}


def planted_case(random):
    return {"a": 2}
"""
SOLVED = {"metadata": {"tags": ["solution"]}}
PASTED = {"image.svg": {"image/svg+xml": "<svg>planted_attachment</svg>"}}
LAB = [
    new_markdown_cell("# Lab"),
    new_code_cell("print('planted_output')  # planted_cell", **SOLVED),
    new_markdown_cell("planted_text ![](attachment:image.svg)", attachments=PASTED, **SOLVED),
]
FILES = {
    "docs/index.md": "# Home\n\n/// lessons\n///",
    "docs/book.md": "# Book\n\n/// book\n///",
    "docs/lessons/a.md": PAGE,
    "docs/lessons/shared.svg": "<svg>Open picture</svg>",
    "docs/labs/lab.ipynb": nbformat.writes(new_notebook(cells=LAB)),
    "snippets/a/hidden.py": DRAWS,
    "snippets/a/equations.py": CASES,
    "snippets/a/sets.py": "sets = [{'n': n, 'answer': 2 * n} for n in (1, 2)]",
    "snippets/a/task/starter.py": "x = 1",
    "snippets/a/task/solution.py": "x = 2  # planted_solution",
    "snippets/a/task/checks.py": CHECKS,
}
for name in ("image.svg", "download.txt", "tag.svg", "noted.svg"):
    FILES[f"docs/lessons/planted_{name}"] = "Its name gives it away."
WORD = re.compile(rb"planted[_-]([a-z]+)")


def planted(files):
    return {word for pair in files.items() for part in pair for word in WORD.findall(bytes(part))}


@pytest.mark.slow
def test_no_published_file_holds_a_solution(course):
    shutil.copytree(ROOT / "snippets/explorers/score", course.root / "snippets/explorers/score")
    (course.root / ".cache").mkdir()
    (course.root / ".cache/runtime").symlink_to(ROOT / ".cache/runtime")
    course.configure(reuse=True)
    course.build(FILES)
    assert planted(course.files()) == set(WORD.findall(repr(FILES).encode()))

    course.configure(reuse=True, solutions=False)
    course.build()
    assert planted(course.files()) == set()
    published = b"".join(course.files().values())
    assert all(words in published for words in (b"Open fold", b"Open note", b"Open picture"))


def test_a_fold_that_only_looks_like_a_solution_stops_a_build_without_them(course):
    folds = [
        "/// details | Solución\nSecret.\n///",
        "/// details | Worked solution\nSecret.\n///",
        "<details>\n<summary><b>Solution</b></summary>\n\nSecret.\n\n</details>",
        '!!! note "Solution"\n    Secret.',
        "/// success | Die Lösung\nSecret.\n///",
    ]
    course.build({f"docs/{number}.md": fold for number, fold in enumerate(folds)})
    course.configure(solutions=False)
    assert course.fails().count("may be a solution. Write it as '/// solution") == len(folds)
