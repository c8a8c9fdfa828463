import json
import shutil

import jupytext
import nbformat
import pytest

from lessonkit.browser.imports import runs_in_a_browser
from lessonkit.read import read
from tests.serving import ROOT
from tests.support import snippet

PAGE = r"""# Café

It costs \$5 or \$6, and {{ é.share:.0% }} of $x^{{2}} < {{ é.share }}$ is {{ é.text }}.

""" + snippet("naïve/é.py", "A rising line, $y = 2x$.")
CODE = """import matplotlib.pyplot as plt

share, text = 0.25, "<i>a*b*c</i> $5"
print("<b>x</b> a*b*c é")
plt.plot([0, 1], [0, 2])
plt.show()
"""
LAB = """# %% [markdown]
# # A lab
#
# See [home](../index.md) for $x^2$.
#
# !!! note
#     Mind this.

# %% tags=["solution"]
# Figure: A rising line.
import matplotlib.pyplot as plt

total = 1 + 2
print("<b>", total)
plt.plot([0, 1])
plt.show()

# %% [markdown]
# The total is {{ lab.total }}.
"""


def test_a_page_shows_the_code_its_output_its_figure_and_its_values(course):
    page = course.build({"docs/index.md": PAGE, "snippets/naïve/é.py": CODE})
    assert page.p.get_text() == "It costs $5 or $6, and 25% of x2<0.25 is <i>a*b*c</i> $5."
    assert page.select_one("math msup")
    assert page.code.get_text() == CODE
    assert page.samp.get_text() == "<b>x</b> a*b*c é"
    assert not page.select("b, i, em")
    light, dark = page.select("img")
    assert light["alt"] == dark["alt"] == "A rising line, y equals 2 x."
    assert int(light["width"]) > int(light["height"]) > 0
    assert "stroke: #000000" in (course.root / "site" / light["src"]).read_text()
    assert "#000000" not in (course.root / "site" / dark["src"]).read_text()


def test_files_saved_on_windows_give_the_same_site(course):
    def built(files):
        course.build(files)
        return course.files()

    clean = {"docs/index.md": PAGE, "snippets/naïve/é.py": CODE, "docs/labs/lab.py": LAB}
    windows = {name: "\ufeff" + text.replace("\n", "\r\n") for name, text in clean.items()}
    assert built(clean) == built(windows)  # and so the same source gives the same bytes


@pytest.mark.parametrize("suffix", ["py", "ipynb"])
def test_a_lab_is_a_page_like_any_other(course, suffix, monkeypatch):
    monkeypatch.setenv("MPLBACKEND", "agg")
    text = LAB if suffix == "py" else jupytext.writes(jupytext.reads(LAB, "py:percent"), "ipynb")
    course.build({f"docs/labs/first.{suffix}": text})
    page = course.page("labs/first")
    assert page.select_one("a[href='../../']") and page.math and page.select_one(".admonition")
    assert page.select_one("details:not([open]) img")["alt"] == "A rising line."
    assert page.samp.get_text() == "<b> 3"
    assert "The total is 3." in page.get_text() and "Figure:" not in page.get_text()
    assert not page.select("style, script:not([src*='paper.js'])")
    notebook = course.root / "site/labs/first" / page.select_one("a[download]")["href"]
    assert json.loads(notebook.read_text())["nbformat"] == 4


@pytest.mark.parametrize(
    "header", ["", "# ---\n# jupyter:\n#   jupytext:\n#     comment_magics: true\n# ---\n\n"]
)
@pytest.mark.parametrize(
    "comment", ["# rm old.csv", "# Why?", "# !ls", "# %time x", "# cd data", "# x = !ls", "# ?x"]
)
def test_a_comment_in_a_lab_stays_a_comment(header, comment):
    lab = read("lab.py", f"{header}# %%\n{comment}\nx = 1\n".encode())
    assert [cell.text for cell in lab.blocks("cell")] == [f"{comment}\nx = 1"]


def test_glossary_terms_are_linked_once_a_section(course):
    page = course.build(
        {
            "docs/reference/glossary.md": "# Words\n\n### Test set\n\nPoints <kept> back.\n",
            "docs/index.md": "# Test set\n\n`test set`, Test\nsets, test set.\n## B\ntest set",
        }
    )
    links = page.select("a.term")
    assert [link.get_text() for link in links] == ["Test\nsets", "test set"]
    assert links[0]["href"] == "reference/glossary/#test-set"
    assert links[0]["title"] == "Points <kept> back."


@pytest.mark.parametrize(
    ("code", "runs"),
    [
        ("import numpy; import matplotlib", False),
        ("if True:\n    from scipy import special", False),
        ("from boundaries import plot_points as draw", True),
        ("import numpy  # unlike plot_boundary, or import pandas", True),
        ('text = """\nimport sklearn\n"""', True),
    ],
)
def test_whether_code_runs_in_a_browser_is_read_from_its_syntax(code, runs):
    assert runs_in_a_browser(code) == runs


def lessons(course, *names, typed=""):
    course.configure(f"nav: [index.md, Part: [{', '.join(f'lessons/{n}.md' for n in names)}]]")
    page = "---\nquestion: Why {0}?\n---\n# {1}On {0}\n\nSee [Lesson #](b.md).\n"
    files = {f"docs/lessons/{name}.md": page.format(name, typed) for name in names}
    return files | {"docs/index.md": "# Home\n\n/// lessons\n///\n"}


def test_a_lessons_number_is_its_place_in_the_navigation(course):
    for names in ("ab", "anb"):
        home = course.build(lessons(course, *names))
        cards = [f"{i}. On {name} Why {name}?" for i, name in enumerate(names, 1)]
        assert [item.text.strip().removesuffix(" 5 min") for item in home.select("ol li")] == cards
        assert course.page("lessons/b").h1.text == f"{len(names)}. On b¶"
        assert course.page("lessons/a").find("a", string=f"Lesson {len(names)}")


def test_a_lesson_that_the_navigation_leaves_out_is_optional_reading(course, caplog):
    files = lessons(course, "a", "b", "c")
    course.configure("nav: [index.md, Part: [lessons/c.md, lessons/a.md]]")
    files["docs/lessons/c.md"] = (
        "---\nneeds: [a, b.md]\n---\n# On $\\lambda$\n\nBy [lesson #](b.md)."
    )
    with caplog.at_level("INFO"):
        cards = [link.text for link in course.build(files).select(".cards a")]
    assert cards == ["1. On λ", "2. On a", "On b"]
    assert course.page("lessons/b").h1.text == "On b¶"
    assert "By the optional lesson “On b”." in course.page("lessons/c").text
    assert [link.text for link in course.page("lessons/c").select(".byline a")] == ["On a", "On b"]
    assert "“On λ” needs “On a”, which comes after it." in caplog.text
    assert "“On λ” needs “On b”, which is not in the nav." in caplog.text


def test_a_typed_number_must_be_right(course):
    files = lessons(course, "a", "b", typed="1. ")
    files["docs/index.md"] = "[lesson 2](lessons/b.md)\n[lesson 3](lessons/b.md)"
    assert course.fails(files).splitlines()[:2] == [
        "docs/index.md, line 2: lessons/b.md is lesson 2, not 3. Write # for its number.",
        "docs/lessons/b.md, line 4: By the nav this is lesson 2, not 1. "
        "Take the number out of its heading, and the build will add it.",
    ]


def test_a_card_and_a_still_need_a_snippet_that_draws(course):
    shutil.copytree(ROOT / "snippets/explorers/score", course.root / "snippets/explorers/score")
    page = f"---\npicture: s.py\n---\n# A\n\n//// explorer | score\nTry.\n\n{snippet('s.py')}////"
    said = course.fails({"snippets/s.py": "print(1)", "docs/lessons/a.md": page})
    assert "'s.py' is no snippet of this page that draws" in said
    assert "docs/lessons/a.md, line 9: A snippet in an explorer must draw" in said


TABS = """# One

=== "First"

    In *one*.

===+ "Second $x$"

    /// snippet | s.py
    ///

===! "Apart"

    In three.
"""


def test_tabs_need_no_script_and_are_all_in_the_notebook(course):
    course.build({"docs/lessons/one.md": TABS, "snippets/s.py": "print(6 * 7)"})
    both, apart = course.page("lessons/one").select(".tabs")
    first, second = both.select("input")
    assert first["name"] == second["name"] != apart.input["name"]
    assert [box.has_attr("checked") for box in (first, second, apart.input)] == [False, True, True]
    assert both.select_one(f"label[for={first['id']}] + .tab").text.strip() == "In one."
    assert both.select_one(f"label[for={second['id']}] + .tab samp").text == "42"
    cells = nbformat.read(course.root / "site/lessons/one/one.ipynb", 4).cells[1:]
    assert [cell.source for cell in cells] == [
        "# 1. One\n\n**First**\n\nIn *one*.\n\n**Second $x$**",
        "print(6 * 7)",
        "**Apart**\n\nIn three.",
    ]


@pytest.mark.parametrize(
    ("repository", "linked"),
    [("https://github.com/OWNER/REPO/", True), ("https://localhost/OWNER/REPO", False)],
)
def test_colab_is_offered_only_for_a_repository_that_it_can_read(course, repository, linked):
    course.configure(f"repo_url: {repository}\nedit_uri: edit/")
    course.build({"docs/lessons/one.md": "# One"})
    address = "https://colab.research.google.com/github/OWNER/REPO/blob/notebooks/lessons/one/"
    found = [link["href"] for link in course.page("lessons/one").select("a.colab")]
    assert found == [f"{address}one.ipynb"] * linked
