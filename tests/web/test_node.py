"""The tests that are written in JavaScript. `node --test tests/web` runs them alone."""

import re
from pathlib import Path

import pytest

from tests.web.node import node


@pytest.mark.parametrize(
    "file", sorted(Path(__file__).parent.glob("*.test.mjs")), ids=lambda p: p.name
)
def test_with_node(file):
    assert re.search(r"# pass [1-9]", node("--test", "--test-reporter=tap", file))
