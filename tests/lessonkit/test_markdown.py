"""Markdown that GitHub shows well is shown the same way."""

import random

import pytest
from bs4 import BeautifulSoup
from markdown_it import MarkdownIt

from tests.support import SmallCourse

COMMONMARK = MarkdownIt("commonmark").enable(["table", "strikethrough"])
STRUCTURE = ["ul", "ol", "li", "table", "tr", "th", "td", "blockquote", "pre", "h2", "h3", "hr"]
STRUCTURE += ["em", "strong", "code", "br", "del"]
PARTS = [
    "Steps:\n- one\n- two",
    "Steps:\n1. one\n2. two",
    "3) three\n4) four",
    "- one\n  - two spaces in\n    - four\n- back",
    "1. one\n   - three spaces in\n\n   more of one\n2. two",
    "* star\n\n  ```\n  code\n  ```\n* next",
    "- dash\n+ plus",
    "A line\n| a | b |\n|---|--:|\n| 1 | 2 |",
    "a | b\n:-|-\n`x \\| y` | z \\| w",
    "| a | b |\n|---|---|\n| short |",
    "> quoted\nlazily\n> - and a list",
    "Title\n-----",
    "## Closed ##",
    "#hashtag, and\n2024. A year",
    "~~~\n```\n~~~",
    "    indented code",
    "snake_case_name, 2*3*4, a * b * c and __init__",
    "***both***, **bold *and* more**, *a **b** c*",
    "**Note:**text and ** not bold **",
    "~~old~~ and ~5 minutes",
    "back\\\nslash and two  \nspaces",
    "\\*not\\* \\_this\\_ 1\\. &amp; &copy; AT&T a < b > c",
    "``a ` b`` and `<b>` and `$x$` and `{{ a.b }}`",
    "[a][ref] and [b]\n\n[ref]: index.md\n[b]: index.md 'B'",
    "[not a link] (x) and x[0](1 2)",
    "***",
    "A set {a, b}\n{c}",
    "*in*{side} and `x`{y}",
]
SHOWN = {  # where CommonMark alone is not what GitHub does: the text, and a selector that matches
    "If p<t and q>t": ("If p<t and q>t", "p"),
    "US$5 or CA$ 7": ("US$5 or CA$ 7", "p"),
    "From $5 to $10, or $5-$10.": ("From $5 to $10, or $5-$10.", "p"),
    "<div>$x^2$</div>": ("x2", "div math msup"),
    "<div>$a &lt;\xa0b$</div>": ("a<b", "div math"),
    "So $$x^2$$ here": ("So x2 here", "math[display=block]"),
    "```math\nx^2\n```": ("x2", ".equation math"),
    "So $`x^2`$": ("So x2", ".inline-math"),
    "$$\na\n+ b\n= c\n$$": ("a+b=c", ".equation"),
    "$a*b*c_1 + d_2$": ("a∗b∗c1+d2", "math"),
    "A[^1]\n\n[^1]: Said $x$.": ("A1 Said x. ↩", ".footnote math"),
    "> [!NOTE]\n> Mind *this*.": ("Note Mind this.", ".admonition.note em"),
    "- [x] done\n- [ ] not yet": ("done not yet", "input[checked]"),
    "<details><summary>S</summary>\n\n*in*\n\n</details>": ("S in", "details em"),
    "H<sub>2</sub>O :+1:": ("H2O 👍", "sub"),
    "See http://localhost/a_b_c.": ("See http://localhost/a_b_c.", "a[href$=a_b_c]"),
    "<!--\n/// snippet | gone.py\n{{ a.b }}\n-->\nKept": ("Kept", "p"),
    "- Item\n\n    /// details | T\n    In.\n    ///": ("Item T In.", "li details"),
    "!!! tip\n    One $x$.\n\n    Two.": ("Tip One x. Two.", ".admonition math"),
    "[Home](index.md){ .md-button }": ("Home", "a.md-button"),
    "A[^n] B[^n]\n\n[^n]: One\ntwo.\n\n[^unused]: No.": ("A1 B1 One two. ↩", "li[id='fn:n']"),
    "??? tip\n    Hidden.": ("Tip Hidden.", "details.tip:not([open])"),
    '???+ note "Mind $x$"\n    Shown.': ("Mind x Shown.", "details[open] summary math"),
    "/// warning | Care\nHot.\n///": ("Care Hot.", ".admonition.warning"),
    "/// details | T\n    open: true\nIn.\n///": ("T In.", "details[open]"),
    "\"Quoted\" -- it's $x$'s": ("“Quoted” – it’s x’s", "p"),
    '```python title="a.py" hl_lines="2"\nx\ny\n```': ("a.pyx y", ".highlight .hll"),
    "![A *cat*](http://localhost/c.png){ width=9 }": ("", "img[alt='A cat'][width='9']"),
    "A 2$\\times$2 table, in m$^2$": ("A 2×2 table, in m2", "math"),
    "概率$p$很小": ("概率p很小", "math"),
    "$$\\begin{split} a &= b \\end{split}$$": ("a=b", "mtable"),
    "\\begin{eqnarray} a &=& b \\\\ c &=& d \\end{eqnarray}": ("a=bc=d", "mtr + mtr"),
    "$$a = b \\tag{1}$$": ("a=b(1)", "mtable"),
    "$\\mbox{if } \\pmb{w}$": ("if 𝒘", "mtext"),
    "$\\newcommand{\\twice}[1]{2{#1}}$\n\n$\\twice{x}$": ("2x", "math mn"),
    "## Big { #own }\n\n[Up](#own)": ("Big Up", "h2#own"),
}


def mixtures():
    chance = random.Random(0)
    return ["\n\nAnd\n\n".join(chance.sample(PARTS, 3)) for _ in range(20)]


@pytest.fixture(scope="module")
def shown(tmp_path_factory):
    """The page that the site makes of a text."""
    course = SmallCourse(tmp_path_factory.mktemp("markdown"))
    texts = [*PARTS, *SHOWN, *mixtures()]
    course.build({f"docs/{number}.md": text for number, text in enumerate(texts)})

    def page(text):
        found = course.page(str(texts.index(text)))
        for permalink in found.select(".headerlink"):
            permalink.decompose()
        return found

    return page


def outline(page):
    for struck in page.select("s"):
        struck.name = "del"
    return [
        (len(part.find_parents(STRUCTURE)), part.name, "".join(part.text.split()))
        for part in [page, *page.find_all(STRUCTURE)]
    ]


@pytest.mark.parametrize("text", PARTS + mixtures())
def test_the_words_and_the_structure_are_commonmarks(shown, text):
    assert outline(shown(text)) == outline(BeautifulSoup(COMMONMARK.render(text), "html.parser"))


@pytest.mark.parametrize("text", SHOWN)
def test_what_github_adds_to_commonmark(shown, text):
    words, selector = SHOWN[text]
    assert " ".join(shown(text).text.split()) == words
    assert shown(text).select(selector)
