import numpy as np
import pytest

from lessonkit.browser.grader import marking, sandbox

SOLUTION = "def double(x): return 2 * x"
CHECKS = "CASES = [('double(2)', 4, 'Twice.'), ('double(0)', 0, 'Zero.')]"
GENERATED = """
CALL = "double(x)"
CASES = [({"x": [2]}, [4], "Twice.")]
MISTAKES = [("2 * x", "x**2", "That is the square.")]
def inputs(random, size):
    return {"x": random.integers(3, 9, size)}
"""


def run(code, checks=CHECKS):
    sent = []
    report = marking.run(code, checks, SOLUTION, lambda *message: sent.append(message))
    return report | {"printed": "".join(text for text, _ in sent), "cut": [cut for _, cut in sent]}


def test_a_failed_check_gives_the_input_what_was_expected_and_what_came():
    report = run("print('hello')\ndef double(x): return x * 3")
    assert (report["verdict"], report["printed"]) == ("Not yet. 1 of 2 checks passed.", "hello\n")
    assert report["facts"] == {"Checked": "double(2)", "This check": "Twice."} | {
        "Expected": "4",
        "Got": "6",
    }


def test_generated_inputs_are_fresh_float_arrays_of_several_sizes():
    code = "seen = set()\ndef double(x):\n seen.add(f'{x.dtype} {len(x)}')\n x *= 2\n return x"
    assert marking.run(code, GENERATED, SOLUTION, sandbox.silently, names := {})["right"]
    assert names["seen"] == {f"float64 {n}" for n in (1, 2, 3, 4, 5, 8, 20, 50)}


def test_the_checks_print_only_for_the_case_that_is_shown():
    report = run("def double(x):\n print('got', x)\n return x * 3\nprint('mine')")
    assert (report["printed"], report["facts"]["It printed"]) == ("mine\n", "got 2")


def test_a_known_mistake_is_named_when_its_trial_fails():
    checks = GENERATED.replace('"x**2", "That is the square."', '"x[9, 9]", "Too deep."')
    verdict = run("def double(x): return x[9, 9]\ndouble([1])", checks)["verdict"]
    assert verdict == "Your code stopped with an error. That is a list, and not an array. " + (
        "`np.array(...)` makes one of it. Too deep."
    )


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("print(“a”)", 'It has `“`, where Python needs the plain `"`.'),
        ("x = 3 − 1", "It has `−`, where Python needs the plain `-`."),
        ("x =\xa01", "It has an invisible character"),
        ("import math\nmath.log(0)", "A logarithm needs a number above 0"),
        ("[1, 2] / 2", "Arithmetic on a whole list needs an array."),
        ("e**-2", "write `np.exp(x)`"),
        (
            "import numpy\ny = numpy.ones(3)\ndef double(x): return len(y)",
            "uses `y` from outside it",
        ),
        ("-[1, 2]", "Arithmetic on a whole list needs an array."),
        ("def double(x): return x > 0 & x == 2", "put brackets round each comparison"),
    ],
)
def test_a_beginners_slip_is_named(code, said):
    assert said in run(code)["verdict"]


@pytest.mark.parametrize(
    ("content", "said"),
    [
        (b"\xef\xbb\xbf1,2,0\r\n", "utf-8-sig"),
        (b"age,pay,y\n1,2,0\n", "skiprows=1"),
        (b"1;2;0\n", "what is between the columns"),
        (b"1\t2\t0\n", "what is between the columns"),
        (b"1,2,0\n1,NA,1\n", "no words and no gaps"),
        (b"1,2,0,\n", "a line ends with a comma"),
        (b'"1","2","0"\n', "quotechar"),
        (b"1,2,0\n  \n", "only spaces"),
    ],
)
def test_a_file_that_loadtxt_refuses_gets_its_cause(tmp_path, content, said):
    (file := tmp_path / "mine.csv").write_bytes(content)
    assert said in run(f"import numpy\nnumpy.loadtxt({str(file)!r}, delimiter=',')")["verdict"]


def test_exit_leaves_the_next_input_as_it_was():
    run("import sys\nsys.stdin.close()", "")
    assert run("input()", "")["facts"]["Error"].endswith("EOFError: EOF when reading a line")


def test_code_that_fits_only_the_chosen_cases_fails():
    assert run("def double(x): return x**2", GENERATED)["verdict"].startswith("That is the square.")
    report = run("def double(x): return x + 2", GENERATED)
    assert report["verdict"].startswith("Not yet.") and "x = [" in report["facts"]["With"]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("None", "Your function returned nothing."),
        ("'4'", "Your result is text, but it should be a single number."),
        ("[4]", "Your result is a list of 1 number, but it should be a single number."),
        ("4, 4", "Your result is 2 values in a tuple,"),
        ("[[1], [1, 2]]", "Your result is a list of something other than numbers"),
        ("object()", "Your result is of the type `object`,"),
        ("float('nan')", "Your result holds nan"),
        ("4.001", "Not yet."),
        ("np.abs(x)", "Your code stopped with an error. It uses `np`, so it needs the line"),
        ("5 if x else 1 / 0", "Your code stopped with an error. 0 of"),
        ("5 if x else [0]", "Your result is a list"),
    ],
)
def test_an_error_a_type_or_a_shape_is_said_first_and_alone(answer, said):
    verdict = run(f"def double(x): return {answer}")["verdict"]
    assert verdict.startswith(said) and verdict.endswith("0 of 2 checks passed.")
    assert "Twice" not in verdict


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        ("-x / 3", "Your result has the right size and the wrong sign."),
        ("round(x / 3, 2)", "Your result is rounded."),
        ("x // 3", "Your result is rounded."),
        ("0.33", "Not yet."),  # though it is the first case's result, rounded
        ("__import__('fractions').Fraction(x, 3)", "Right."),
    ],
)
def test_a_slip_is_named_only_if_it_explains_every_case(answer, said):
    checks = "CASES = [('third(1)', 1 / 3, ''), ('third(5)', 5 / 3, '')]"
    assert run(f"def third(x): return {answer}", checks)["verdict"].startswith(said)


def test_text_is_compared_as_text_however_it_is_held():
    checks = "CASES = [('one', 'a', ''), ('many', ['a', 'b'], '')]"
    assert run("import numpy as np\none, many = np.array('a'), np.array(['a', 'b'])", checks)[
        "right"
    ]
    assert run("one, many = 'a ', ['a', 'b']", checks)["facts"]["Got"] == "'a '"
    assert not run("one, many = 'a', ['a', 'a']", checks)["right"]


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
    assert run(code)["facts"]["Error"].startswith(error)


def test_a_flood_is_cut():
    report = run("for i in range(10**5): print(i)", "")
    assert len(report["printed"]) == sandbox.MAX_PRINTED and report["cut"].count(True) == 1


def test_nothing_reaches_the_next_run():
    run("import numpy as np, builtins\nx = builtins.y = np.exp = 1\nnp.set_printoptions(1)", "")
    assert np.exp(0) == 1 and np.get_printoptions()["precision"] == 8
    assert "NameError" in run("x")["facts"]["Error"] and "NameError" in run("y")["facts"]["Error"]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        (("2 * x", "3 * x"), "which is not in solution.py"),
        (("x**2", "x + x"), "is told instead: Right."),
        (('CALL = "double(x)"', ""), "Say how to use the inputs"),
    ],
)
def test_the_build_proves_each_known_mistake(change, said):
    marking.prove("def double(x): return x", SOLUTION, GENERATED)
    with pytest.raises(ValueError, match=said):
        marking.prove("def double(x): return x", SOLUTION, GENERATED.replace(*change))
