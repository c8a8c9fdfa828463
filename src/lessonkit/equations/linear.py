"""An equation as one line of plain text that means the same, for an excerpt or a title."""

import re
from xml.etree.ElementTree import Element

from lessonkit.equations import mathml

LOW = dict(zip("0123456789+−=()aehijklmnoprstuvx", "₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ", strict=True))
HIGH = dict(zip("0123456789+−()in′∗⊤", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁽⁾ⁱⁿ′*ᵀ", strict=True))
ACCENTS = dict.fromkeys("^ˆ\u0302", "\u0302") | dict.fromkeys("‾¯\u0304", "\u0304")
ACCENTS |= dict.fromkeys("→\u20d7", "\u20d7")
SPACED = set("=≈≠<>≤≥+−±×⋅∣←→⟹⟺")
JOINS = {*SPACED - set("×⋅"), *",", ""}  # what can stand beside a bare fraction
ONE_THING = re.compile(r"[\d.]+|[^\W\d_][\u0302\u0304₀-ₜᵢ-ᵥⱼ′]*|[A-Z]+|‖[^‖]*‖|\([^()]*\)")
LEFT_OUT = "…"


def linear(markup: str) -> str:
    r"""One of several lines is left out.

    >>> linear(mathml.typeset(r"\frac{1}{\sqrt{2}} (x_1^2 - e^{-z})", display=False))
    '(1/√2)(x₁² − e^(−z))'
    """
    math = mathml.tree(markup or "<math/>")
    return LEFT_OUT if math.find(".//mtable") is not None else " ".join(_text(math).split())


def _text(part: Element) -> str:
    if not len(part):
        return " " if part.tag == "mspace" else (part.text or "").replace("\u2061", " ")
    if part.tag in ("math", "mrow", "mstyle", "mpadded"):
        return _row(list(part))
    if part.tag == "msqrt":
        return f"√{_grouped(_row(list(part)))}"
    base, *marks = (_text(child).strip() for child in part)
    match part.tag, marks:
        case "mfrac", [bottom] if part.get("linethickness") is None:
            return f"{_grouped(base)}/{_grouped(bottom)}"
        case "mover", [accent] if accent in ACCENTS:
            return base + ACCENTS[accent]
        case "msub", [low]:
            return base + _script(low, LOW, "_")
        case "msup", [high]:
            return (f"({base})" if part[0].tag == "mfrac" else base) + _script(high, HIGH, "^")
        case "msubsup" | "munderover", [low, high]:
            return base + _script(low, LOW, "_") + _script(high, HIGH, "^")
        case "munder", [low] if part[0].tag != "munder":
            return base if low == "⏟" else f"{base}{_script(low, LOW, '_')} "
        case "munder", _:  # a brace's label
            return base
    return LEFT_OUT


def _row(parts: list[Element]) -> str:
    texts = [(part, text) for part in parts if (text := _text(part))]
    seen = [text.strip() for _, text in texts]
    row = ""
    for i, (part, text) in enumerate(texts):
        before = next(filter(None, reversed(seen[:i])), "")
        after = next(filter(None, seen[i + 1 :]), "")
        if part.tag == "mfrac" and not (before in {*JOINS, "("} and after in {*JOINS, ")"}):
            text = f"({text})"
        elif text in SPACED and (text not in "+−" or before not in {*SPACED, *"([,", ""}):
            text = f" {text} "
        elif text == "," or (after[:1].isalnum() and re.search(r"[_^√]\w+$|^\w{2,}$", text)):
            text += " "
        elif text.isalpha() and len(text) > 1 and before not in "([/":
            text = f" {text}"
        row += text
    return row


def _grouped(text: str) -> str:
    text = text.strip()
    return text if ONE_THING.fullmatch(text.lstrip("√∂").rstrip("²³")) else f"({text})"


def _script(text: str, small: dict[str, str], sign: str) -> str:
    tight = text.replace(" ", "")
    if all(character in small for character in tight):
        return "".join(map(small.__getitem__, tight))
    return sign + (text if text.isalnum() and (sign == "_" or len(text) == 1) else f"({text})")
