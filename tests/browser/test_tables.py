"""A reader's own table in the playground."""

import re
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from playwright.sync_api import expect

import boundaries as bd
from tests.browser.controls import barriers, press, shows

pytestmark = pytest.mark.usefixtures("runtime")  # which brings the reader of tables

RANDOM = np.random.default_rng(3)
X = RANDOM.normal([5, 1500], [2, 400], (40, 2)).round(2)
y = (X[:, 0] + X[:, 1] / 200 + RANDOM.normal(0, 2, 40) > 12.5).astype(int)
ROWS = [(a, b, ["no", "yes"][label]) for (a, b), label in zip(X.tolist(), y, strict=True)]
# A link of format 2. It must open for ever: add others, and change none.
FORMAT_2 = (
    "playground/#v=2&data=own&degree=1&l2=0.01&t=0.5&about="
    "eyJ2aWV3Ijp7InhsaW0iOlswLDVdLCJ5bGltIjpbMCw1MF0sInhsYWJlbCI6Imdyw7bDn2UiLCJ5bGFiZWwiOiJi"
    "In0sIm1lYW4iOlsyLjUsMjVdLCJzcHJlYWQiOlsxLjEsMTFdLCJjbGFzc2VzIjpbIm7DtiIsInllcyJdfQ"
    "&points=1,10,0,0;2,20,0,0;3,30,1,0;4,40,1,0&n=4"
)


def table(rows=ROWS, header=("hours", "pay", "passed"), between=",", cell=str):
    return "".join(between.join(map(cell, row)) + "\n" for row in [header, *rows])


def dialog(visit, **options):
    box = visit("playground/", **options).locator(".explorer")
    box.get_by_role("button", name="Use your own").click()
    expect(box.get_by_role("dialog")).to_be_visible()
    return box


def give(box, content):
    """What the dialog says of a file."""
    if not box.get_by_role("dialog").is_visible():
        box.locator("[name=table]").click()
    said = box.get_by_role("dialog").get_by_role("status")
    said.evaluate("said => said.textContent = ''")
    content = content.encode() if isinstance(content, str) else content
    chosen = {"name": "t.csv", "mimeType": "text/csv", "buffer": content}
    box.get_by_label("Open a CSV file").set_input_files(chosen)
    expect(said).not_to_be_empty()
    return said


def copied(box, button="Copy link"):
    box.get_by_role("button", name=button).click()
    return box.get_by_label("What was copied").input_value()


def link(box):
    box.get_by_role("button", name="Draw it").click()
    return copied(box)


def test_from_a_pasted_table_to_a_shared_link(visit, address):
    box = dialog(visit, width=360)
    asked = []
    box.page.on("request", lambda request: asked.append(request.url))
    rows = [(i, label, a, b, "x") for i, (a, b, label) in enumerate(ROWS)]
    box.get_by_label("Or paste").fill(table(rows, ("id", "passed", "hours", "pay", "z"), "\t"))
    box.get_by_label("Positive class").select_option(label="no")
    box.get_by_label("Keep a quarter").uncheck()
    assert barriers(box.page) == []
    box.get_by_role("button", name="Draw it").click()
    expect(box.locator("svg.plot")).to_be_in_viewport(ratio=0.99)
    press(box, "penalty", "Home")

    model = bd.fit(X, 1 - y)
    counts = bd.confusion_matrix(1 - y, model.predict(X))
    expected = {name: str(getattr(counts, name)) for name in ("tn", "fp", "fn", "tp")}
    expected["loss"] = f"{bd.log_loss(model.decision_function(X), 1 - y):.3f}"
    shows(box, classes="Label: passed. Rings: yes. Crosses: no.", **expected)
    equation = box.locator(".fitted").text_content().replace("−", "-").replace("\xa0", "")
    numbers = [float(number) for number in re.findall(r"-?\d[\d.]*", equation)]
    np.testing.assert_allclose(numbers, [model.b, *model.w], rtol=1e-3)
    assert box.locator("svg [style*=tint]").count() > 4
    assert [url for url in asked if not url.endswith(".min.css")] == []  # which axe reads again

    box.page.reload()
    shows(box, **expected)
    assert box.page.url == address + "playground/"  # the data is not in the browser's history
    shows(visit(copied(box).removeprefix(address)).locator(".explorer"), **expected)


def test_a_link_of_format_2_opens_whole(visit, address):
    box = visit(FORMAT_2).locator(".explorer")
    shows(box, classes="Rings: nö. Crosses: yes.", training="100.0% of 4", t="0.5")
    expect(box.locator("svg.plot")).to_contain_text("größe")
    assert copied(box) == address + FORMAT_2 == box.page.url
    box.page.goto(address + FORMAT_2.replace("about=ey", "about=e"))
    expect(box.get_by_role("alert")).to_contain_text("damaged")


def test_a_row_that_is_left_out_is_counted(visit):
    box = dialog(visit)
    gaps = [("", 1, "no"), (1, "NA", "no"), (1, 2, ""), ("many", 9, "")]
    expect(give(box, table(ROWS + gaps))).to_contain_text(re.compile("Of 40 rows.*4 rows are left"))
    box.get_by_role("button", name="Draw it").click()
    shows(box, notice=re.compile("4 rows are left out"))


def points(box):
    return link(box).split("points=")[1].split("&")[0].split(";")


def test_each_row_that_is_left_out_has_a_reason_and_a_way_back(visit):
    box = dialog(visit, width=360)
    odd = [(1, "many", "no"), (2, 900, "n.a."), (3, 900, "#NV"), (4, 900, "no", "!"), (5, 900, "")]
    said = give(box, table([*ROWS, *odd, (200, 60000, "yes")]))
    expect(said).to_have_text(re.compile("Of 41 rows.* 5 rows are left out."))
    expect(box.get_by_role("list", name="Left out").get_by_role("listitem")).to_contain_text(
        ["“#NV” is neither", "“n.a.” is neither", "42 has “many” under “pay”", "45 has more", "46"]
    )
    assert barriers(box.page) == []
    assert box.get_by_role("dialog").evaluate("box => box.scrollWidth <= box.clientWidth")
    box.get_by_label("Use row 47").click()
    box.get_by_label("The label n.a.").select_option(label="Count as yes")
    expect(box.get_by_label("The label n.a.")).to_have_value("1")
    box.get_by_label("Keep row 45").click()
    for row, typed in [(42, "800"), (46, "no")]:
        box.get_by_label(f"Keep row {row} with").fill(typed)
        box.page.keyboard.press("Enter")
    expect(said).to_have_text(re.compile("Of 44 rows.* 2 rows are left out."))
    assert [p[:-2] for p in points(box)[40:]] == ["1,800,0", "2,900,1", "4,900,0", "5,900,0"]


def test_each_question_is_answered_in_the_dialog_and_the_answers_outlast_a_reload(visit):
    box = dialog(visit, width=360)
    rows = [(i, a, f"{round(b) + 1000:,}", 10115 + i % 3, c) for i, (a, b, c) in enumerate(ROWS)]
    said = give(box, table(rows, ("hours", "pay", "post", "passed"), ";"))
    expect(box.get_by_role("button", name="Draw it")).to_be_disabled()
    box.get_by_label("Line up").select_option("last")
    box.get_by_role("combobox", name="Label", exact=True).select_option(label="passed")
    expect(said).to_contain_text("as codes do")
    box.get_by_label("What post holds").select_option("Categories")
    expect(said).to_contain_text("can be read in two ways")
    box.get_by_label("The decimal mark of pay").select_option(".")
    box.get_by_label("Positive class").select_option(label="no")
    box.get_by_label("Encoding").select_option("windows-1252")
    expect(said).to_contain_text(f"Of 40 rows, “no” has {40 - sum(y)}")
    before = said.text_content()
    assert points(box)[0].startswith(f"{X[0, 0]},{round(X[0, 1]) + 1000},0,{1 - y[0]}")
    box.page.reload()
    box.locator("[name=table]").click()
    expect(said).to_have_text(before)


def test_the_encoding_is_a_choice_beside_the_preview(visit):
    box = dialog(visit)
    said = give(
        box, table([(f"{a} €", b, c) for a, b, c in ROWS], ("größe", "b", "c")).encode("cp1252")
    )
    box.get_by_label("Encoding").select_option("windows-1252")
    expect(said).to_contain_text("Of 40 rows")
    expect(box.get_by_role("columnheader", name="größe")).to_be_visible()
    assert points(box)[0] == f"{X[0, 0]},{X[0, 1]},{y[0]},0"


def test_a_double_click_adds_no_point_and_restore_finds_an_earlier_table(visit):
    box = dialog(visit)
    give(box, table())
    box.get_by_role("button", name="Draw it").dblclick()
    whole = copied(box)
    assert whole.endswith("&n=40")
    for key in ["n", "Delete"]:
        box.locator("svg.plot").press(key)
    give(box, table(ROWS[:20]))
    link(box)
    box.get_by_role("button", name="Undo").click()
    box.page.reload()
    assert copied(box).endswith("&n=39")
    box.get_by_role("button", name="Restore").click()
    assert copied(box) == whole


def test_ticks_stay_apart_and_in_the_picture_whatever_the_units(visit):
    box = dialog(visit)
    for scale, start in [(1e-7, 0), (10, 1.7e9), (1e-4, 51.5), (-1e9, 0)]:
        rows = [(start + scale * a, start + scale * b / 200, c) for a, b, c in ROWS]
        give(box, table(rows, ("a name that is as long as any can ever be", "b", "c")))
        link(box)
        frame = box.locator("svg.plot").bounding_box()
        words = [each.bounding_box() for each in box.locator("svg.plot > text").all()]
        assert len(words) >= 6
        for i, one in enumerate(words):
            assert frame["x"] - 2 <= one["x"] <= frame["x"] + frame["width"] - one["width"] + 2
            for other in words[:i]:
                gaps = (
                    max(one[at] - other[at] - other[size], other[at] - one[at] - one[size])
                    for at, size in [("x", "width"), ("y", "height")]
                )
                assert max(gaps) > -2


def test_ten_thousand_rows_are_fitted_but_not_linked(visit):
    box = dialog(visit)
    expect(give(box, table() + " " * 10_000_000)).to_contain_text("larger than 10 MB")
    expect(give(box, table(ROWS * 300))).to_contain_text("12,000 rows")
    box.get_by_role("button", name="Use a random 10,000").click()
    expect(box.get_by_role("dialog")).to_contain_text("Of 10000 rows")
    give(box, table(ROWS * 250))
    box.get_by_label("Keep a quarter").uncheck()
    box.get_by_role("button", name="Draw it").click()
    shows(box, training=f"{bd.fit(X, y).score(X, y):.1%} of 10000")
    box.get_by_role("button", name="Copy link").click()
    shows(box, notice=re.compile("too much data for a link"))
    box.page.reload()
    shows(box, training=re.compile("of 10000"))


def test_names_stay_text_in_the_page_and_in_the_script(visit, capsys):
    across, up = "<img src=x onerror=alert(1)>", '"); exit() # \\ $a^$ {x}'
    classes = {"no": "_<b>", "yes": "a $\\frac$ '"}
    rows = [(a, b, classes[label]) for a, b, label in ROWS]
    box = dialog(visit)
    give(box, table(rows, (across, up, "c"), cell=lambda c: '"' + str(c).replace('"', '""') + '"'))
    box.get_by_role("button", name="Draw it").click()
    for name in (across, up):
        expect(box.locator("svg.plot")).to_contain_text(name)
    assert box.locator("form :is(img, .key b b)").count() == 0

    names = {}
    with plt.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non-interactive")
        exec(copied(box, "Copy as Python"), names)
        figure = names["ax"].figure
        figure.canvas.draw()
    assert names["ax"].get_ylabel().replace("\\$", "$") == up
    legend = [text.get_text().replace("\\$", "$") for text in names["ax"].get_legend().get_texts()]
    assert legend[-2:] == [f"class {classes['no']}", classes["yes"]]
    shown = re.findall(r"[\d.]+%", box.locator(".readouts").inner_text())
    assert re.findall(r"[\d.]+%", capsys.readouterr().out) == shown


@pytest.mark.parametrize(("width", "height"), [(1366, 650), (1280, 720), (1920, 950)])
def test_on_a_laptop_everything_is_in_view_beside_a_large_picture(visit, width, height):
    page = visit("playground/")
    page.set_viewport_size({"width": width, "height": height})
    for part in page.locator(".panel :is(input, select, button, table, .fitted):visible").all():
        expect(part).to_be_in_viewport(ratio=0.99)
    assert page.locator("svg.plot").bounding_box()["height"] > 0.65 * height
