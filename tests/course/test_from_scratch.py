"""The program that the lab from scratch leaves a reader with."""

import os
import re
import subprocess
import sys

import numpy as np
import pytest

import boundaries as bd
from lessonkit.browser.grader import program
from tests.support import DOCS, lab_parts


def test_its_script_needs_no_course_and_agrees_with_fit_on_a_readers_own_files(
    tmp_path, monkeypatch
):
    random = np.random.default_rng(4)
    marks, chips = random.uniform(30, 100, (90, 2)), random.uniform(-1, 1, (110, 2))
    passed = random.random(90) < bd.sigmoid(marks @ [0.15, 0.2] - 22)
    sound = random.random(110) < bd.sigmoid(3 - 6 * (chips**2).sum(axis=1))
    monkeypatch.chdir(DOCS / "labs")
    text, notes = program.script([part.step for part in lab_parts(DOCS / "labs/from-scratch.py")])
    assert notes == [] and "boundaries" not in text and "bd." not in text
    for ours, table in [("bills.csv", np.c_[marks, passed]), ("loaves.csv", np.c_[chips, sound])]:
        np.savetxt(tmp_path / f"my {ours}", table, delimiter=",", newline="\r\n")
        text = text.replace(ours, f"my {ours}")
    (tmp_path / "mine.py").write_text(f"{text}print(len(plt.get_fignums()), 'pictures')", "utf-8")
    printed = subprocess.check_output(
        [sys.executable, "mine.py"], cwd=tmp_path, env=os.environ | {"MPLBACKEND": "agg"}, text=True
    )
    line, curve = bd.fit(marks, passed), bd.fit(chips, sound, degree=6, l2=1)
    fitted = re.findall(r"-?\d+\.\d+", re.search(r"(?m)^w = .*", printed)[0])
    assert list(map(float, fitted)) == pytest.approx([*line.w, line.b], abs=0.001)
    accuracies = [line.score(marks, passed), curve.score(chips, sound)]
    assert re.findall(r"accuracy (.*)", printed) == [f"{each:.1%}" for each in accuracies]
    assert printed.endswith("3 pictures\n")
