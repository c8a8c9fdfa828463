"""Search takes a student's own words to the section that answers them."""

import json
import tomllib
from pathlib import Path

import pytest

from tests.web.node import javascript

pytestmark = pytest.mark.usefixtures("runtime")

QUESTIONS = tomllib.loads(Path(__file__).with_name("questions.toml").read_text("utf-8"))
ASK = """([index, questions]) => {
  const ranking = new m.Ranking(index);
  return questions.map(one => ranking.answers(one).slice(0, 3).map(({ section }) => section.url));
}"""
FIRST = {
    "meshgrid": "prediction-regions/#ask-the-model-everywhere",
    "regularizaton": "separation/#a-penalty-gives-it-a-bottom",
    "sigmod": "sigmoid/#the-sigmoid",
    "sigmiod": "sigmoid/#the-sigmoid",
    "hyperpl": "beyond-two/#hyperplanes",
    "Log-Odds?": "sigmoid/#what-the-score-means",
}


def ask(site, questions):
    """The first three results for each."""
    index = json.loads((site / "assets/search.json").read_text("utf-8"))
    (found,) = javascript(["search/ranking.js"], ASK, [[index, list(questions)]])
    return dict(zip(questions, found, strict=True))


def test_whole_questions_and_slips_find_their_answers(site):
    found = ask(site, QUESTIONS | FIRST)
    assert {q: found[q] for q in QUESTIONS if not {*found[q]} & {*QUESTIONS[q]}} == {}
    assert {words: found[words][0].removeprefix("lessons/") for words in FIRST} == FIRST


def test_each_name_of_each_term_leads_first_to_where_it_is_taught(site):
    index = json.loads((site / "assets/search.json").read_text("utf-8"))
    teaches = {section["url"]: section["teaches"].split(", ") for section in index["sections"]}
    terms = {name: names[0] for names in index["names"] for name in names}
    assert len(terms) == sum(map(len, index["names"])) > 200
    found = ask(site, terms)
    assert {name: found[name] for name in terms if terms[name] not in teaches[found[name][0]]} == {}
