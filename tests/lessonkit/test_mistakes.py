"""One build reports every mistake, each with its file, its true line and its cause."""

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from tests.support import mkdocs, snippet

PLOT = "import matplotlib.pyplot as plt\nplt.plot([1, 2])\nplt.show()\n"
QUIZ = "/// quiz | Which?\n{}\n///\n"
GOOD_QUIZ = QUIZ.format("- [x] A\n    Why.\n- [ ] B\n    Why.")
X = "\n\n" + snippet("good/x.py")
LAB = "# %% [markdown]\n# # Lab\n\n# %%\nx = 1\n\n# %%\ny = 2\n{}\n"
THREAD = "import threading; threading.Thread(target=lambda: 1 / 0).start()"

SNIPPETS = {  # each is line 2 of its file
    "raises": ("1 / 0", "ZeroDivisionError"),
    "syntax": ("x = (", "SyntaxError"),
    "exits": ("import sys; sys.exit(0)", "sys.exit"),
    "quits": ("import os; os._exit(0)", "os._exit"),
    "killed": ("import os; os.kill(os.getpid(), 9)", "killed its own process"),
    "crashes": ("import os; os.abort()", "process died"),
    "warns": ("import numpy; numpy.exp(1000)", "RuntimeWarning: overflow"),
    "logs": ("import logging; logging.getLogger('x').warning('no font')", "no font"),
    "logs-at-the-root": ("import logging; logging.warning('careful')", "careful"),
    "thread": (THREAD, "ZeroDivisionError in a thread"),
    "closes": ("import pylab; pylab.plot([1]); pylab.close()", "closed a figure"),
    "floods": ("while True: print('x' * 99)", "printed more than 1 MB"),
    "draws": ("import pylab as p; p.pcolormesh(p.rand(90, 90)); p.show()", "drew more than 1 MB"),
}
PAGES = {  # each starts on line 3 of its page: the text, the mistake's line, and its cause
    "missing": (snippet("good/plott.py"), 3, "Did you mean 'good/plot.py'?"),
    "leaves": (snippet("../mkdocs.yml"), 3, "leaves snippets/"),
    "absolute": (snippet("/x.py"), 3, "leaves snippets/"),
    "block": ("/// snipet | good/x.py\n///\n", 3, "Did you mean 'snippet'?"),
    "solution": ("/// answer\nIt.\n///\n", 3, "Did you mean 'solution'?"),
    "no-bar": ("/// snippet good/x.py\n///\n", 3, "three slashes and a bar"),
    "no-argument": ("/// snippet\n///\n", 3, "needs an argument"),
    "option": (snippet("good/x.py", "    fould: true"), 4, "Did you mean 'fold'?"),
    "option-value": (snippet("good/x.py", "    fold: maybe"), 4, "cannot be 'maybe'"),
    "option-indent": (snippet("good/x.py", "fold: true"), 4, "Indent the option"),
    "late-option": (snippet("good/plot.py", "A line.\nfold: true"), 5, "Indent the option"),
    "indented-text": (snippet("good/x.py", "    A line."), 4, "Do not indent"),
    "unclosed": ("/// snippet | good/x.py\n", 3, "Close this block"),
    "closes-nothing": ("Words.\n\n///\n", 5, "closes no block"),
    "repeated": ("/// details | A\nB\n///\n\n/// details | A\nC\n", 7, "Close"),
    "undescribed": (snippet("good/plot.py"), 3, "needs a description"),
    "stem": ("One\ntwo {{ nothing.x }}", 4, "no snippet 'nothing'"),
    "name": ("`{{ x.valu }}`\n{{ x.valu }}" + X, 4, "Did you mean 'value'?"),
    "format": ("{{ x.value:.2q }}" + X, 3, "Unknown format code"),
    "expression": ("{{ x.value + 1 }}" + X, 3, "is not a value"),
    "in-math": ("$y = {{ x.value * 2 }}$" + X, 3, "is not a value"),
    "in-a-derivation": ("$$\na = b\n+ {{ x.valu }}\n$$" + X, 5, "Did you mean 'value'?"),
    "in-a-table": ("| a |\n|---|\n| 1 |\n| {{ x.valu }} |" + X, 6, "Did you mean"),
    "after-long-code": ("A `b\nc` [d\ne](index.md)\n{{ x.valu }}" + X, 6, "Did you mean"),
    "no-stem": ("$y = {{ value }}$", 3, "is not a value"),
    "one-brace": ("{x.value:.2f}" + X, 3, "is not a value"),
    "touching": ("$2 {{ x.p }}$" + X, 3, r"Put \times between"),
    "touching-values": ("${{ x.p }} {{ x.p }}$" + X, 3, r"Put \times between"),
    "negative-factor": ("$a {{ x.negative }}$" + X, 3, "is negative"),
    "percent": ("$p = 73% + 1$", 3, r"\%"),
    "digit": ("So $2x + 1 = 0 here.", 3, "Raw LaTeX"),
    "no-dollars": ("One\ntwo \\alpha here.", 4, "Raw LaTeX"),
    "unpaired": (r"It is $x + 1 here.", 3, "Raw LaTeX"),
    "break": ("$$\na \\\\ b\n$$", 3, "aligned"),
    "latex": ("- one\n- $\\fraq{1}{2}$", 4, r"\fraq"),
    "two-slashes": ("// snippet | good/x.py\n", 3, "three slashes"),
    "tab": ("=== One\n    In.", 3, "title in double quotes"),
    "empty tab": ('=== "One"\nNot in.', 3, "This tab is empty"),
    "script": ("/// script | a.py\n///", 3, "Only a lab"),
    "abbreviation": ("One\n*[ROC]: A curve.", 4, "Add the word to the glossary"),
    "definition": ("Term\n: Meaning", 4, "Definition lists"),
    "included": ('--8<-- "a.md"', 3, "Use a snippet block"),
    "highlighted": ("Mind ==this==.", 3, "<mark>"),
    "keys": ("Press ++ctrl+c++.", 3, "<kbd>"),
    "icon": ("A :material-check: here", 3, "Icons are not set"),
    "footnote": ("One\ntwo[^gone]", 4, "no footnote 'gone'"),
    "eqref": ("$$a = b \\label{e}$$\n\nBy $\\eqref{e}$.", 5, "[it](#eq-name)"),
    "norm-in-a-table": ("| a |\n|---|\n| $\\|w\\|$ |", 5, r"\lVert"),
    "with-api": ("::: os.getcwd\n\n$x$", 5, "ordinary Markdown"),
    "racing": (snippet("good/reads.py") + snippet("good/writes.py"), 3, "good/writes.py writes"),
    "large": ("/// explorer | large\nTry.\n///\n", 3, "'X' is no number"),
    "as-code": ("    /// snippet | good/x.py\n    ///\n", 3, "Unindent"),
    "fence": ("```python\nx = 1\n", 3, "Close '```python'"),
    "mermaid": ("```mermaid\ngraph TD\n```", 3, "Mermaid"),
    "bar": ("| a | b |\n|---|---|\n| 1 | 2 |\n| `x | y` | 2 |", 6, "more cells than its table"),
    "bar-in-heading": ("| a | b | c |\n|---|---|\n| 1 | 2 |", 3, "does not fit its table"),
    "link": ("One\n[two](gone.md)", 4, "'gone.md' leads to no file"),
    "anchor": ("One\n[two](index.md#hom)", 4, "no anchor #hom. Did you mean 'home'?"),
    "own-anchor": ("[here](#nowhere)", 3, "no anchor #nowhere"),
    "image": ("![A cat](cat.png)", 3, "'cat.png' leads to no file"),
    "html-link": ('<p>\n<a href="gone/">x</a></p>', 4, "leads to no file"),
    "html-image": ("One\n<img src=cat.png>", 4, "leads to no file"),
    "quiz-link": (QUIZ.format("- [x] A\n    [Why](gone.md).\n- [ ] B\n    Why."), 5, "gone.md"),
    "equation": ("/// equation | e\nWords.\n///\n", 3, "one $$"),
    "no-right": (QUIZ.format("- [ ] A\n    Why.\n- [ ] B\n    Why."), 3, "exactly one"),
    "two-right": (QUIZ.format("- [x] A\n    Why.\n- [x] B\n    Why."), 3, "exactly one"),
    "one-choice": (QUIZ.format("- [x] A\n    Why."), 3, "two or more"),
    "same-title": (GOOD_QUIZ + "\n" + GOOD_QUIZ.replace("[x]", "[ ]"), 10, "exactly one"),
    "with-a-value": (QUIZ.format("- [ ] {{ x.p }}\n    Why.") + X, 3, "exactly one"),
    "unexplained": (QUIZ.format("- [x] A\n    Why.\n- [ ] B"), 6, "'B' needs an explanation"),
    "stray": (QUIZ.format("- [x] A\n    Why.\n- B\n    Why."), 6, "is no choice"),
    "word": (QUIZ.format("    tolerance: 0.1\n- [x] half\n    Why."), 5, "plain number"),
    "tolerance": (QUIZ.format("    tolerance: -1\n- [x] 1\n    Why."), 4, "0 or more"),
    "close": (QUIZ.format("    tolerance: 1\n- [x] 1\n    A.\n- [ ] 2\n    B."), 3, "too close"),
    "explorer": ("/// explorer | lin\nTry.\n///\n", 3, "in snippets/explorers/lin/"),
    "no-script": ("/// explorer | half\nTry.\n///\n", 3, "needs draw.js"),
    "controls": ("/// explorer | typo\nTry.\n///\n", 3, "controls.html, line 2: 'hihg'"),
}
LABS = {  # each starts on line 9 of its lab
    "raises": ("1 / 0\n\n# %%\nnever_set", 9, "ZeroDivisionError"),
    "warns": ("# Figure: A line.\nimport numpy; numpy.exp(1000)", 10, "RuntimeWarning"),
    "undescribed": (PLOT, 8, "# Figure:"),
    "tag": ('# %% tags="solution"\nz = 3', 9, 'Write the tag: tags=["solution"]'),
    "marker": ("# %% markdown\n# Words", 9, "Start a text cell"),
    "code-as-text": ("# %% [markdown]\n# Words\n\nz = 3", 12, "This line is in a text cell"),
    "link": ("# %% [markdown]\n# Words\n# [gone](../gone.md)", 11, "gone.md"),
    "heavy": ("# Figure: Noise.\nimport pylab as p; p.pcolormesh(p.rand(90, 90))", 8, "contourf"),
    "dies": ("import os; os.abort()", 8, "died"),
}
NOTEBOOK = [  # each cell, the line of its mistake, and the cause
    (new_markdown_cell("# Title\n\nIt is\n$\\fraq{1}{2}$."), 4, r"\fraq"),
    (new_code_cell(""), None, ""),
    (new_code_cell("x = 1\n!nosuchcommand"), 2, "'nosuchcommand' failed"),
    (new_code_cell("import logging\n\nlogging.warning('careful')"), 3, "careful"),
    (new_markdown_cell("![A sketch](attachment:gone.png)"), 1, "no attachment"),
    (new_code_cell(THREAD + "; __import__('time').sleep(0.3)"), 1, "in a thread"),
    (new_code_cell("import IPython.display as d; d.HTML('<script></script>')"), 1, "a script"),
    (new_code_cell("def f():\n    return 1 / 0\nf()"), 3, "ZeroDivisionError"),
]
CHECKS = {
    "sound": ("[('x', 2, 'Two.')]", "'Hint: '"),
    "comma": ("[('x', 2, 'Two.') ('x', 2, 'Two.')]", "checks.py, line 1: SyntaxWarning"),
    "advice": ("[('x', 2)]", "(expression, expected value, remark)"),
    "wrong": ("[('y', 2, 'Two.')]", "solution.py must pass"),
    "easy": ("[('x > 0', True, 'Positive.')]", "nothing to solve"),
}


def mistaken_course():
    """The files of a course full of mistakes, and the place and the cause of each."""
    files = {
        "snippets/good/x.py": "value, p, negative = 1, 0.731, -3",
        "snippets/good/plot.py": PLOT,
        "snippets/good/writes.py": "open('made.txt', 'w').close()",
        "snippets/good/reads.py": "open('made.txt').read()",
        "snippets/good/made.txt": "",
        "snippets/explorers/large/data.py": PLOT + "import numpy; X = numpy.ones((1001, 2))",
        "snippets/explorers/large/controls.html": "{{ {'X': X} | tojson }}",
        "snippets/explorers/large/draw.js": "",
        "docs/keyed.md": "---\ntitle: A\nqestion: Why?\nsymbols: s\n---\n# Title",
        "docs/needy.md": "---\nneeds: [nothing]\n---\n# Title",
        "snippets/explorers/half/data.py": PLOT,
        "snippets/explorers/half/controls.html": "",
        "snippets/explorers/typo/data.py": PLOT + "high = 1",
        "snippets/explorers/typo/controls.html": "{{ high }}\n{{ hihg }}",
        "snippets/explorers/typo/draw.js": "",
        "docs/latin.md": "# Title\n\nCafé".encode("latin-1"),
        "docs/three.md": "---\ntitle: Three\n---\n$\\a$\n\n[b](b.md)\n\n/// c\n///\n",
        "docs/labs/braces.ipynb": "{}",
        "docs/labs/cut.ipynb": '{"cells": [',
        "docs/labs/untitled.py": "# %% [markdown]\n# Words\n",
        "docs/labs/cells.ipynb": nbformat.writes(new_notebook(cells=[c for c, *_ in NOTEBOOK])),
    }
    expected = {
        "docs/needy.md": "lessons/nothing.md, which is no lesson",
        "docs/latin.md, line 3": "not saved as UTF-8",
        "docs/three.md, line 4": r"\a",
        "docs/three.md, line 6": "b.md",
        "docs/three.md, line 8": "no block 'c'",
        "docs/labs/braces.ipynb": "not a valid notebook",
        "docs/labs/cut.ipynb": "not a valid notebook",
        "docs/keyed.md, line 3": "Did you mean 'question'?",
        "docs/keyed.md, line 4": "give each symbol a meaning",
        "docs/labs/untitled.py, line 2": "needs a title",
    }
    for name, (cases, cause) in CHECKS.items():
        parts = {"starter": "x = 1", "solution": "x = 2", "checks": f"CASES = {cases}"}
        files |= {f"snippets/{name}/{part}.py": code for part, code in parts.items()}
        files[f"docs/task-{name}.md"] = f"/// exercise | {name}\nThere is no hint.\n///\n"
        expected[f"docs/task-{name}.md, line 1"] = cause
    for name, (code, cause) in SNIPPETS.items():
        files[f"snippets/bad/{name}.py"] = f"# line 1\n{code}\n"
        files[f"docs/run-{name}.md"] = f"# Title\n\n{snippet(f'bad/{name}.py')}{{{{ {name}.x }}}}"
        expected[f"docs/run-{name}.md, line 3: snippets/bad/{name}.py, line 2"] = cause
    for name, (text, line, cause) in PAGES.items():
        files[f"docs/{name}.md"] = f"# Title\n\n{text}"
        expected[f"docs/{name}.md, line {line}"] = cause
    for name, (code, line, cause) in LABS.items():
        files[f"docs/labs/{name}.py"] = LAB.format(code)
        expected[f"docs/labs/{name}.py, line {line}"] = cause
    for number, (_, line, cause) in enumerate(NOTEBOOK, start=1):
        if line:
            expected[f"docs/labs/cells.ipynb, cell {number}, line {line}"] = cause
    return files, expected


def test_one_build_reports_each_mistake_once_at_its_place(course):
    files, expected = mistaken_course()
    said = course.fails(files)
    lines = [line for line in said.splitlines() if line.startswith("docs/")]
    unreported = {}
    for place, cause in expected.items():
        found = [line for line in lines if line.startswith(f"{place}: ") and cause in line]
        if found:
            lines.remove(found[0])
        else:
            unreported[place] = cause
    assert not unreported and not lines, "\n".join([*unreported, *lines])
    assert str(course.root) not in said


def test_an_extension_that_would_be_ignored_is_named(course):
    settings = (course.root / "mkdocs.yml").read_text("utf-8")
    settings = settings.replace("markdown_extensions:", "markdown_extensions:\n  - def_list")
    assert "'def_list' would be ignored" in course.fails({"mkdocs.yml": settings})


def test_a_broken_package_is_reported_at_the_snippet_that_imports_it(course):
    course.write({"broken/boundaries/__init__.py": "def (", "snippets/s.py": "import boundaries"})
    course.write({"docs/index.md": snippet("s.py")})
    said = mkdocs("build", cwd=course.root, PYTHONPATH=str(course.root / "broken")).stdout
    assert "snippets/s.py, line 1: SyntaxError" in said and "__init__.py, line 1" in said
    assert "Traceback" not in said
