"""`{{ stem.name:format }}`, written as the variable that a snippet's run left."""

import re
from collections.abc import Mapping
from math import isclose, isnan
from typing import Any

from lessonkit.document import Mistake, suggest

Variables = Mapping[str, Mapping[str, Any]]  # by snippet, then by name

NAME = r"[^\W\d][\w-]*"
VALUE = re.compile(rf"\{{\{{\s*({NAME}|\d+_[\w-]+)\.({NAME})(?::([^{{}}\n]*?))?\s*\}}\}}")
BRACES_IN_MATH = r"(?<![\^\w{}])\{\{ +[a-zA-Z].*?\}\}"  # but not x^{{ n }}
TAKES_AN_ARGUMENT = re.compile(r"([\^_]\s*|\\(sqrt|[dt]?frac|binom|text|math[a-z]+)\s*|[}\]])$")
OPERATOR = re.compile(r"([-+*/]|\\(times|cdot|div|pm))\s*$")
OPERAND = re.compile(r"(?<![\\a-zA-Z])[a-zA-Z]+\s*$|[\d)]\s*$|\}\s+$")


def refuse_slips(text: str, variables: Variables, braces: str = r"\{\{.*?\}\}") -> None:
    """Stop at what is no value, but was meant as one."""
    stems = "|".join(map(re.escape, variables)) or "(?!)"
    if stray := re.search(rf"{braces}|\{{+\s*({stems})\.\w.*?\}}+", text):
        raise Mistake(
            f"{stray[0]} is not a value. Write {{{{ stem.name }}}} or "
            "{{ stem.name:format }}, and do any arithmetic or indexing in the snippet."
        )


def write(found: re.Match[str], variables: Variables, math: bool = False) -> str:
    stem, name, spec = found.groups("")
    try:
        if stem not in variables:
            raise ValueError(f"this page has no snippet '{stem}'. {suggest(stem, variables)}")
        if name not in variables[stem]:
            known = suggest(name, variables[stem])
            raise ValueError(f"'{stem}' has no top-level variable '{name}'. {known}")
        return _format(variables[stem][name], spec.strip(), math)
    except ValueError as error:
        raise Mistake(f"{found[0]}: {error}") from None


def write_in_latex(found: re.Match[str], variables: Variables) -> str:
    """The value as one unit of its equation."""
    text = write(found, variables, math=True)
    before, after = found.string[: found.start()], found.string[found.end() :].lstrip()
    is_number = not isinstance(variables[found[1]][found[2]], str)
    signed, negative = "+" in (found[3] or ""), text.startswith("-")
    compound = is_number and (text[0] in "+-" or r"\times" in text)
    if after.startswith(("^", "!")) and compound:
        return f"{{({text})}}"
    if TAKES_AN_ARGUMENT.search(before) and not (signed and before[-1] in "}]"):
        return f"{{{text}}}"
    if not is_number:  # it is LaTeX, perhaps a sign that needs its neighbours
        return f"{{{text}}}" if after.startswith(("^", "_")) else text
    if compound and OPERATOR.search(before) and (negative or signed or before.rstrip()[-1] == "/"):
        return f"{{({text})}}"
    if negative and not signed and OPERAND.search(before):
        raise Mistake(
            rf"{found[0]} is negative. Put \times before it, or add it with the format +."
        )
    return text if signed else f"{{{text}}}"


def is_rounded(found: re.Match[str], variables: Variables) -> bool:
    """Whether the format drops some of a number's digits."""
    value, spec = variables[found[1]][found[2]], (found[3] or "").strip()
    if isinstance(value, list):
        return "." in spec
    if isinstance(value, str) or not re.search("[.efg%]", spec):
        return False
    shown = float(re.sub("[,_%]", "", format(value, spec))) / (100 if "%" in spec else 1)
    return not isclose(shown, value, rel_tol=1e-12)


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
