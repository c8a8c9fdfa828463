"""Filling `{{ stem.name:format }}` with a variable from a snippet's run."""

import re
from collections.abc import Mapping
from functools import partial
from math import isnan
from typing import Any

from lessonkit import source
from lessonkit.errors import PageError, suggest

Variables = Mapping[str, Mapping[str, Any]]  # by snippet, then by name

NAME = r"[^\W\d][\w-]*"
VALUE = re.compile(rf"\{{\{{\s*({NAME}|\d+_[\w-]+)\.({NAME})(?::([^{{}}\n]*?))?\s*\}}\}}")
BRACES_IN_MATH = r"(?<![\^\w{}])\{\{ +[a-zA-Z].*?\}\}"  # but not x^{{ n }}


def fill(markdown: str, variables: Variables) -> str:
    """The Markdown with each value written in, except in code."""

    stems = "|".join(map(re.escape, variables)) or "(?!)"

    def fill_in(text: str, math: bool) -> str:
        filled = VALUE.sub(partial(_write, variables, math=math), text)
        braces = BRACES_IN_MATH if math else r"\{\{.*?\}\}"
        if stray := re.search(rf"{braces}|\{{+\s*({stems})\.\w.*?\}}+", filled):
            raise PageError(
                f"{stray[0]} is not a value. Write {{{{ stem.name }}}} or "
                "{{ stem.name:format }}, and do any arithmetic or indexing in the snippet.",
                stray[0],
            )
        return filled

    return source.rewrite(markdown, partial(fill_in, math=False), partial(fill_in, math=True))


def _write(variables: Variables, match: re.Match[str], math: bool) -> str:
    stem, name, spec = match.groups("")
    try:
        if stem not in variables:
            raise ValueError(f"this page has no snippet '{stem}'. {suggest(stem, variables)}")
        if name not in variables[stem]:
            known = suggest(name, variables[stem])
            raise ValueError(f"'{stem}' has no top-level variable '{name}'. {known}")
        text = _format(variables[stem][name], spec.strip(), math)
    except ValueError as error:
        raise PageError(f"{match[0]}: {error}", match[0]) from None
    if not math:  # as character references, which Markdown leaves alone
        return re.sub(r"[\\`*_\[\]<>&$|#{}~\n]", lambda special: f"&#{ord(special[0])};", text)
    return f"{{{text}}}" if match.string[: match.start()].rstrip()[-1] in "^_" else text


def _format(value: Any, spec: str, math: bool) -> str:
    """The value as a reader should see it. In an equation, a string is LaTeX."""
    if isinstance(value, list):
        items = [_format(item, spec, math) for item in value]
        nested = any(isinstance(item, list) for item in value)
        return ", ".join(f"({item})" if nested else item for item in items)
    if value is None or isinstance(value, dict):
        raise ValueError("a page can show a number, a string, or a short list or array of them.")
    if isinstance(value, float) and isnan(value):
        raise ValueError("its value is NaN.")
    if isinstance(value, str):
        return format(value, spec)

    text = format(value, spec or (".12g" if isinstance(value, float) else ""))
    text = re.sub(r"^-(?=[0.]*%?$)", "", text).replace("inf", "∞")  # -0.00 is 0.00
    mantissa, *power = re.split(r"(?<=\d)e(?=[-+])", text)
    if math:
        mantissa = mantissa.replace(",", "{,}").replace("%", r"\%")
        return rf"{mantissa} \times 10^{{{int(power[0])}}}" if power else mantissa
    raised = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
    tail = " × 10" + str(int(power[0])).translate(raised) if power else ""
    return mantissa.replace("-", "−") + tail
