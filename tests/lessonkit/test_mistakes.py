"""Every mistake stops a build, and its message names the page and the cause."""

import json

import pytest

from tests.support import SmallCourse, snippet

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\n"
QUIZ = "/// quiz | Which?\n{}\n///\n"
LAB = "# %% [markdown]\n# # Lab\n\n# %%\nx = 1\n\n# %%\ny = 2\n{}\n"

SNIPPETS = {
    "raises": ("1 / 0", "ZeroDivisionError"),
    "syntax": ("x = (", "SyntaxError"),
    "exits": ("import sys; sys.exit(0)", "sys.exit"),
    "quits": ("import os; os._exit(0)", "os._exit"),
    "killed": ("import os; os.kill(os.getpid(), 9)", "killed its own process"),
    "crashes": ("import os; os.abort()", "process died"),
    "warns": ("import numpy; numpy.exp(1000)", "RuntimeWarning: overflow"),
    "logs": ("import logging; logging.getLogger('x').warning('no font')", "no font"),
    "loops": ("while True: pass", "ran past the limit"),
    "floods": ("while True: print('x' * 99)", "printed more than 1 MB"),
    "draws": (
        "import pylab; pylab.pcolormesh(pylab.rand(90, 90)); pylab.show()",
        "drew more than 1 MB",
    ),
}
PAGES = {
    "missing": (snippet("good/plott.py"), "Did you mean 'good/plot.py'?"),
    "leaves": (snippet("../mkdocs.yml"), "leaves snippets/"),
    "absolute": (snippet("/etc/hostname"), "leaves snippets/"),
    "block": ("/// snipet | good/x.py\n///\n", "Did you mean 'snippet'?"),
    "no-bar": ("/// snippet good/x.py\n///\n", "three slashes and a bar"),
    "no-argument": ("/// snippet\n///\n", "needs an argument"),
    "option": (snippet("good/x.py", "    fould: true"), "Did you mean 'fold'?"),
    "option-value": (snippet("good/x.py", "    fold: maybe"), "cannot be 'maybe'"),
    "option-indent": (snippet("good/x.py", "fold: true"), "Indent the option"),
    "indented-text": (snippet("good/plot.py", "    A line."), "Do not indent"),
    "unclosed": ("/// snippet | good/x.py\n", "Close this block"),
    "nested": ("/// details | A\n" + snippet("good/x.py") + "///\n", "one more slash"),
    "undescribed": (snippet("good/plot.py"), "needs a description"),
    "stem": ("{{ nothing.x }}", "no snippet 'nothing'"),
    "name": ("{{ x.valu }}\n\n" + snippet("good/x.py"), "Did you mean 'value'?"),
    "format": ("{{ x.value:.2q }}\n\n" + snippet("good/x.py"), "Unknown format code"),
    "expression": ("{{ x.value + 1 }}\n\n" + snippet("good/x.py"), "is not a value"),
    "in-math": ("$y = {{ x.value * 2 }}$\n\n" + snippet("good/x.py"), "is not a value"),
    "no-stem": ("$y = {{ value }}$", "is not a value"),
    "one-brace": ("{x.value:.2f}\n\n" + snippet("good/x.py"), "is not a value"),
    "percent": ("$p = 73% + 1$", r"\%"),
    "money": ("$5-$10", "sums of money"),
    "digit": ("So $2x + 1 = 0 here.", "Raw LaTeX"),
    "no-dollars": (r"The \alpha here.", "Raw LaTeX"),
    "break": ("$$\na \\\\ b\n$$", "aligned"),
    "late-option": (snippet("good/plot.py", "A line.\nfold: true"), "Indent the option"),
    "two-slashes": ("// snippet | good/x.py\n", "three slashes"),
    "question-marks": ('??? note "Solution"\n    Secret.', "three slashes"),
    "as-code": ("    /// snippet | good/x.py\n    ///\n", "Unindent"),
    "fence": ("```python\nx = 1\n", "Close '```python'"),
    "list": ("Steps:\n- one\n- two", "blank line before a list"),
    "repeated": ("/// details | A\nB\n///\n\n/// details | A\nC\n", "line 7: Close"),
    "latex": (r"$\fraq{1}{2}$", r"\fraq"),
    "unpaired": (r"It is $x + 1 here.", "Raw LaTeX"),
    "equation": ("/// equation | e\nWords.\n///\n", "one $$"),
    "no-right": (QUIZ.format("- [ ] A\n    Why.\n- [ ] B\n    Why."), "exactly one"),
    "two-right": (QUIZ.format("- [x] A\n    Why.\n- [x] B\n    Why."), "exactly one"),
    "one-choice": (QUIZ.format("- [x] A\n    Why."), "two or more"),
    "unexplained": (QUIZ.format("- [x] A\n    Why.\n- [ ] B"), "'B' needs an explanation"),
    "stray": (QUIZ.format("- [x] A\n    Why.\n- B\n    Why."), "'- B' is no choice"),
    "word": (QUIZ.format("    tolerance: 0.1\n- [x] half\n    Why."), "plain number"),
    "tolerance": (QUIZ.format("    tolerance: -1\n- [x] 1\n    Why."), "0 or more"),
    "close": (QUIZ.format("    tolerance: 1\n- [x] 1\n    A.\n- [ ] 2\n    B."), "too close"),
    "explorer": ("/// explorer | lin\nTry.\n///\n", "snippets/explorers/lin.py"),
}
LABS = {
    "raises": ("1 / 0", "line 9: code cell 2 failed with ZeroDivisionError"),
    "warns": ("import numpy; numpy.exp(1000)", "line 9: code cell 2 failed with RuntimeWarning"),
    "undescribed": (PLOT, "# Figure:"),
    "tag": ('# %% tags="solution"\nz = 3', 'line 9: Write the tag: tags=["solution"]'),
    "marker": ("# %% markdown\n# Words", "line 9: Start a text cell"),
    "code-as-text": ("# %% [markdown]\n# Words\n\nz = 3", "line 12: This line is in a text cell"),
}
CHECKS = {
    "sound": ("[('x', 2, 'Two.')]", "'Hint: '"),
    "comma": ("[('x', 2, 'Two.') ('x', 2, 'Two.')]", "checks.py, line 1: SyntaxWarning"),
    "advice": ("[('x', 2)]", "(expression, expected value, advice)"),
    "wrong": ("[('y', 2, 'Two.')]", "solution.py must pass"),
    "easy": ("[('x > 0', True, 'Positive.')]", "nothing to solve"),
}


@pytest.fixture(scope="module")
def messages(tmp_path_factory):
    """What one build says of a course in which each page has one of the mistakes."""
    course = SmallCourse(tmp_path_factory.mktemp("mistakes"))
    course.configure(limit=30)
    files = {"snippets/good/x.py": "value = 1", "snippets/good/plot.py": PLOT}
    for name, (cases, _) in CHECKS.items():
        parts = {"starter": "x = 1", "solution": "x = 2", "checks": f"CASES = {cases}"}
        files |= {f"snippets/{name}/{part}.py": code for part, code in parts.items()}
        files[f"docs/task-{name}.md"] = f"/// exercise | {name}\nThere is no hint.\n///\n"
    files["docs/latin.md"] = "# Café".encode("latin-1")
    for name, (code, _) in SNIPPETS.items():
        files[f"snippets/bad/{name}.py"] = f"# line 1\n{code}\n"
        files[f"docs/run-{name}.md"] = "# Title\n\n" + snippet(f"bad/{name}.py")
    files |= {f"docs/{name}.md": f"# Title\n\n{text}" for name, (text, _) in PAGES.items()}
    files |= {f"docs/labs/{name}.py": LAB.format(code) for name, (code, _) in LABS.items()}
    return course.fails(files).replace("ERROR   -  ", "").splitlines()


def test_each_mistake_is_reported_with_its_place(messages):
    expected = {"docs/latin.md": "not saved as UTF-8"}
    for name, (_, cause) in SNIPPETS.items():
        expected[f"docs/run-{name}.md, line 3: snippets/bad/{name}.py, line 2: "] = cause
    expected |= {f"docs/{name}.md, line ": cause for name, (_, cause) in PAGES.items()}
    expected |= {f"docs/labs/{name}.py": cause for name, (_, cause) in LABS.items()}
    expected |= {f"docs/task-{name}.md, line 1": cause for name, (_, cause) in CHECKS.items()}
    unreported = {
        place: cause
        for place, cause in expected.items()
        if not any(line.startswith(place) and cause in line for line in messages)
    }
    assert not unreported, "\n".join(messages)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("page.md", "[gone](gone.md)", "gone.md"),
        ("page.md", "[gone](index.md#gone)", "#gone"),
        ("page.md", QUIZ.format("- [x] A\n    [Why](gone.md).\n- [ ] B\n    Why."), "gone.md"),
        ("labs/page.py", "# %% [markdown]\n# [gone](../gone.md)\n", "gone.md"),
    ],
)
def test_a_dead_link(course, name, text, cause):
    assert any(
        name in line and cause in line for line in course.fails({f"docs/{name}": text}).splitlines()
    )


def test_pages_left_out_of_the_navigation(course):
    course.configure("nav: [index.md]")
    empty = json.dumps({"cells": [], "metadata": {}, "nbformat": 4, "nbformat_minor": 5})
    output = course.fails({"docs/lost.md": "# Lost", "docs/labs/lost.ipynb": empty})
    assert "- lost.md" in output and "- labs/lost.ipynb" in output
