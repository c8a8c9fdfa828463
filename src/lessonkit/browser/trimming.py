"""The part of a style sheet that a site uses."""

import re
from collections.abc import Iterable, Iterator, Set
from typing import Any

import tinycss2

WORD = re.compile(r"[\w-]+")


def trimmed(styles: str, pages: Iterable[str], code: str) -> str:
    """`pages` are HTML. `code` is the templates, scripts and styles, any of whose words may be a
    class, an attribute or a variable."""
    classes = (found for page in pages for found in re.findall(r'class="([^"]*)"', page))
    used = {*WORD.findall(" ".join(set(classes))), *WORD.findall(code)}
    kept = "".join(_rules(tinycss2.parse_stylesheet(styles, True, True), used))
    while True:  # a variable may be read only by another that is not
        read = {*re.findall(r"var\((--[\w-]+)", kept), *WORD.findall(code)}
        less = "".join(_rules(tinycss2.parse_stylesheet(kept), used, read))
        if less == kept:
            return kept
        kept = less


def _rules(rules: list[Any], used: Set[str], variables: Set[str] | None = None) -> Iterator[str]:
    for rule in rules:
        head = tinycss2.serialize(rule.prelude)
        if rule.type == "qualified-rule":
            selectors = [tinycss2.serialize(s) for s in _split(rule.prelude) if _names(s) <= used]
            said = tinycss2.parse_blocks_contents(rule.content, True, True)
            body = [
                d for d in said if variables is None or d.name[:2] != "--" or d.name in variables
            ]
            if selectors and body:
                yield f"{','.join(selectors)}{{{';'.join(d.serialize() for d in body)}}}"
        elif rule.at_keyword in ("media", "supports"):
            if inside := "".join(_rules(tinycss2.parse_rule_list(rule.content), used, variables)):
                yield f"@{rule.at_keyword}{head}{{{inside}}}"
        else:
            yield rule.serialize()


def _split(tokens: list[Any]) -> list[list[Any]]:
    selectors: list[list[Any]] = [[]]
    for token in tokens:
        selectors[-1:] = [selectors[-1], []] if token == "," else [[*selectors[-1], token]]
    return selectors


def _names(selector: list[Any]) -> set[str]:
    """The classes and the data attributes without which it matches nothing."""
    outside = tinycss2.serialize([token for token in selector if token.type != "function"])
    return set(re.findall(r"(?:\.|\[(?=data-)|dir=(?=rtl))([\w-]+)", outside))
