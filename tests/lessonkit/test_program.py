"""A lab as one program."""

import matplotlib.pyplot as plt
import numpy as np
import pytest

from lessonkit.browser.grader import program
from lessonkit.browser.grader.drawn import picture_of
from lessonkit.browser.grader.steps import Step, definitions, free
from lessonkit.browser.imports import runs_in_a_browser

DOUBLE = Step("Exercise 1", "", (), "CASES = [('double(2)', 4, '')]", "def double(x): return 2 * x")
OWN = "k = 2\ndef double(x):\n    print('mine')\n    return k * x\nprint('a trial')"
CELL = Step("An earlier cell", "k = 10\nprint('a cell')")


def run(code, *earlier):
    printed = []
    report = program.run(Step("", code), earlier, lambda text, cut: printed.append(text))
    return "".join(printed), report


def test_code_calls_the_readers_own_answer_which_keeps_its_other_names_to_itself():
    assert run("print(double(k), k)", CELL, DOUBLE._replace(code=OWN)) == ("mine\n20 10\n", {})


@pytest.mark.parametrize(
    ("change", "result", "note"),
    [
        ({"code": "def double(x):\n while True: pass", "solved": False}, 6, "is not solved yet"),
        ({"code": "def double(x): return x"}, 6, "no longer passes its checks"),
        ({"code": "def double(x) return"}, 6, "no longer passes its checks"),
        ({"code": ""}, 6, "so the course's `double` stands in."),
        ({"code": "def double(x): return x", "solution": ""}, 3, "its `double` may be wrong."),
    ],
)
def test_a_missing_or_wrong_answer_is_named_and_the_reader_goes_on(change, result, note):
    printed, report = run("print(double(3))", CELL, DOUBLE._replace(**change))
    ((place, said),) = report["notes"]
    assert (printed, place) == (f"{result}\n", 1) and note in said


def test_a_step_that_is_not_needed_is_not_run_or_named():
    broken = Step("An earlier cell", "other = 1 / 0")
    assert run("print(k)", CELL, broken, DOUBLE._replace(solved=False)) == ("10\n", {})


def test_an_error_is_traced_to_its_step():
    _, report = run("other", CELL, Step("An earlier cell", "\nother = k / 0"))
    assert report["notes"] == [(1, "stopped with an error, and this code needs it.")]
    assert report["facts"]["Error"].startswith("An earlier cell, line 2: other = k / 0")
    _, report = run("double(None)", DOUBLE._replace(code=OWN))
    assert "Line 1: double(None)\nExercise 1, line 4: return k * x" in report["facts"]["Error"]


def test_an_exercise_cannot_lean_on_a_cell_that_gives_its_answer():
    given = Step("", DOUBLE.solution, ["solution"])
    report = program.run(DOUBLE._replace(code="double(1)"), [given], print)
    assert "NameError" in report["facts"]["Error"]


@pytest.mark.parametrize(
    ("code", "names"),
    [
        ("X = X - m", "X m"),
        ("a = 1\na += b", "b"),
        ("total += 1", "total"),
        ("def f(x): return g(x) + k\nk = 1", "g"),
        ("for r in rates:\n w = f(r)\n g(w)", "f g rates"),
        ("[x for x in xs]\nx", "x xs"),
    ],
)
def test_the_names_that_code_needs(code, names):
    assert free(code) == set(names.split())


def test_definitions_keep_what_the_functions_need_on_its_own_line():
    code = "T = {}\nT['a'] = 1\nslow()\n# Why.\ndef f(): return T\nx = f()"
    assert definitions(code) == "T = {}\nT['a'] = 1\n\n# Why.\ndef f(): return T\n"


def test_a_script_has_the_functions_the_tagged_cells_and_only_the_imports_that_they_use():
    first = Step("", "import math\nimport boundaries as bd\nbd.fit")
    last = Step("", "print(double(math.pi))", ["script", "elsewhere"])
    text, notes = program.script([first, DOUBLE._replace(code=OWN), last])
    assert notes == [] and text.split("\n\n\n") == [
        "import math",
        OWN.removesuffix("\nprint('a trial')"),
        "print(double(math.pi))\n",
    ]
    own = "def double(x): return math.prod([2, x])"  # which leans on the first cell's import
    lab = [first, DOUBLE._replace(code=own, solution=f"import math\n{DOUBLE.solution}")]
    assert program.script(lab) == (f"import math\n\n\n{own}\n", [])
    text, notes = program.script([first, DOUBLE._replace(solved=False), last])
    assert "# Exercise 1 is not solved yet, so the course's double stands in.\ndef" in text
    assert [place for place, _ in notes] == [1]


@pytest.mark.parametrize(
    ("line", "runs"),
    [
        ("plt.style.use('a')\nax = bd.plot_points(X, y)\nax.set(title='a')\nplt.show()", True),
        ("plt.plot(X)", False),
        ("axes = bd.plot_points(X, y)\naxes.grid()", False),
        ("bd.plot_points(X, y).set(xticks=[])", False),
        ("from matplotlib.colors import ListedColormap", False),
        ("%time 1", False),
    ],
)
def test_the_page_runs_code_that_draws_only_through_boundaries(line, runs):
    assert runs_in_a_browser(f"import matplotlib.pyplot as plt\n{line}") == runs


@pytest.mark.parametrize("seed", range(5))
def test_a_readers_arrays_are_drawn_as_matplotlib_draws_them(seed):
    random = np.random.default_rng(seed)
    x1, x2 = np.meshgrid(np.linspace(-2, 3, 7), np.linspace(0, 9, 5))
    arrays = {"x1": x1, "x2": x2, "z": random.normal(size=x1.shape)}
    picture, caption = picture_of({"X": [[0, 1], [1, 2]], "y": [0, 1], "level": 0.5} | arrays)
    traced = eval(caption.split("`")[1], arrays | {"ax": plt.subplots()[1]})
    ours, theirs = np.vstack(picture.boundary), traced.get_paths()[0].vertices
    assert set(map(tuple, ours.round(9))) == set(map(tuple, theirs.round(9)))
    assert [axis.limits for axis in picture.axes] == [(-2, 3), (0, 9)]


@pytest.mark.parametrize(
    ("arrays", "said"),
    [
        ({"x1": [0, 1], "x2": [np.inf, -np.inf]}, "skips a value that is `inf`"),
        ({"x1": [0, 1], "x2": [1, 2, 3]}, "got (2,) and (3,)"),
        ({"x1": [0, 1], "x2": [0, 1], "z": [[1, 2], [3, 4]]}, "`z` runs from 1 to 4"),
        ({"x1": [[0, 1]] * 2, "x2": [[0, 0], [1, 1]], "z": [1, 2, 3, 4]}, "and (4,)"),
    ],
)
def test_arrays_that_give_no_line_say_why(arrays, said):
    picture, caption = picture_of({"X": [[0, 1], [1, 2]], "y": [0, 1]} | arrays)
    assert picture.boundary == [] and said in caption
