"""Each exercise, against right answers in other styles and wrong ones that students might give.

The answers are in `answers/`, each wrong one with any advice that it should get. Under `same` are
the small changes to a solution that give its results, each with the reason.
"""

import re

import numpy as np
import pytest

import boundaries as bd
from lessonkit.browser.grader.exercise import Exercise
from lessonkit.browser.grader.sandbox import isolated, silently
from tests.course.mutants import mutants
from tests.serving import ROOT
from tests.support import EXERCISES, PUBLISHED, answers, mark, setting

SCAFFOLD = ROOT / "src/lessonkit/scaffolding/snippets/task"  # which `make lesson` copies
each_exercise = pytest.mark.parametrize(
    "folder", [*EXERCISES, SCAFFOLD], ids=lambda folder: folder.name
)
each_with_answers = pytest.mark.parametrize(
    "folder", [f for f in EXERCISES if any(answers(f).values())], ids=lambda folder: folder.name
)


def parts(folder):
    return setting(folder)[:2]


def cases(folder):
    with isolated(silently):  # an exercise's checks may watch NumPy
        return Exercise(*parts(folder)).cases


def test_each_published_exercise_has_three_right_answers_and_five_wrong():
    published = [ROOT / "snippets" / name for name in PUBLISHED if not re.search(r"#|\.py$", name)]
    assert len(published) >= 11
    for folder in published:
        assert len(answers(folder)["right"]) >= 3 and len(answers(folder)["wrong"]) >= 5, folder


@each_with_answers
def test_right_answers_pass(folder):
    assert answers(folder)["right"]
    for answer in answers(folder)["right"]:
        assert mark(folder, answer["code"])["verdict"].startswith("Right."), answer["style"]


@each_with_answers
def test_wrong_answers_get_their_advice(folder):
    assert answers(folder)["wrong"]
    for answer in answers(folder)["wrong"]:
        report = mark(folder, answer["code"])
        assert not report.get("right"), answer["mistake"]
        assert answer.get("advice", "Not yet.") in report["verdict"], answer["mistake"]
        assert answer.get("error", "") in report["facts"].get("Error", "")


@each_exercise
def test_every_small_change_to_the_solution_fails(folder):
    changed = list(mutants(parts(folder)[1], cases(folder)))
    passing = {line for line, code in changed if mark(folder, code).get("right")}
    same = {line for each in answers(folder).get("same", []) for line in each["lines"]}
    assert changed and passing == same, (
        "Add a case to checks.py that tells these apart or, if one is right too, list it under "
        f"`same` in tests/course/answers/{folder.name}.toml."
    )


@each_exercise
def test_labels_are_integers_as_in_the_data_sets(folder):
    for case in cases(folder):
        for name, value in case.inputs.items():
            kind = np.asarray(value).dtype.kind
            assert kind == "i" if name.startswith("y") else kind in "fU" or not np.ndim(value)


def test_choosing_a_degree_never_rests_on_a_tie():
    for case in cases(ROOT / "snippets/overfitting/choose_degree"):
        X, y, *held = case.inputs.values()
        scores = [bd.fit(X, y, degree, l2=1e-6).score(*held) for degree in range(1, 7)]
        assert scores.count(max(scores)) == 1
