import numpy as np
import pytest

from lessonkit.blocks.editor import can_run
from lessonkit.running import grading

CHECKS = "CASES = [('double(2)', 4, 'Twice.'), ('double(0)', 0, 'Zero.')]"


def run(code, checks=CHECKS):
    printed = []
    return grading.run(code, checks, printed.append) | {"printed": "".join(printed)}


def test_a_failed_check_gives_the_input_what_was_expected_and_what_came():
    report = run("print('hello')\ndef double(x): return x * 3")
    assert (report["passed"], report["total"], report["printed"]) == (1, 2, "hello\n")
    assert list(report["failure"].values()) == ["double(2)", "4", "6", "Twice."]


@pytest.mark.parametrize("answer", ["None", "'4'", "[4]", "float('nan')", "4.001", "object()"])
def test_a_lookalike_does_not_pass(answer):
    assert run(f"def double(x): return {answer}")["passed"] == 0


@pytest.mark.parametrize(
    ("code", "error"),
    [
        ("import boundaries as bd\nbd.logit(7)", "Line 2: bd.logit(7)\nValueError: A probability"),
        ("x = 1\nif x\n", "Line 2: if x\nSyntaxError"),
        ("raise SystemExit", "Line 1: raise SystemExit\nSystemExit"),
        ("def f(): f()\nf()", "Line 1: def f(): f()\n" * 5 + "RecursionError"),
    ],
)
def test_a_traceback_holds_only_the_readers_lines(code, error):
    assert run(code)["error"].startswith(error)


def test_a_flood_is_cut():
    printed = run("for i in range(10**5): print(i)", "")["printed"]
    assert printed.endswith("is cut)") and len(printed) < 1.01 * grading.MAX_PRINTED


def test_nothing_reaches_the_next_run():
    run("import numpy as np, builtins\nx = builtins.y = np.exp = 1\nnp.set_printoptions(1)", "")
    assert np.exp(0) == 1 and np.get_printoptions()["precision"] == 8
    assert "NameError" in run("x")["error"] and "NameError" in run("y")["error"]


@pytest.mark.parametrize(
    ("code", "runs"),
    [
        ("import numpy as np, math\nfrom boundaries import fit", True),
        ("import numpy, matplotlib.pyplot as plt", False),
        ("def f():\n    from sklearn.svm import SVC", False),
        ("import boundaries as bd\nbd.plot_boundary(model)", False),
    ],
)
def test_only_code_that_would_run_gets_a_button(code, runs):
    assert can_run(code) == runs
