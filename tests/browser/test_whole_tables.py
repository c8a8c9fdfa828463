"""A table of many columns in the playground, held to statsmodels."""

import re
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pandas as pd
import pytest
import statsmodels.api as sm
from playwright.sync_api import expect

import boundaries as bd
from tests.browser.controls import barriers, place, press, shows
from tests.browser.test_tables import copied, dialog, give
from tests.serving import ROOT

pytestmark = pytest.mark.usefixtures("runtime")

PENGUINS = pd.read_csv(ROOT / "src/boundaries/data/penguins.csv")
HEART = pd.read_csv(ROOT / "src/boundaries/data/heart.csv")
# A link of format 3. It must open for ever: add others, and change none.
FORMAT_3 = (
    "playground/#v=3&data=own&degree=1&l2=0.1&t=0.4&axes=0,2&at=2,1,30&about="
    "eyJjb2x1bW5zIjpbeyJuYW1lIjoiZ3LDtsOfZSIsImxpbWl0cyI6WzAsNV19LHsibmFtZSI6IndheSIsImxpbWl0cy"
    "I6Wy0wLjUsMS41XSwidmFsdWVzIjpbImJ1cyIsImNhciJdfSx7Im5hbWUiOiJiIiwibGltaXRzIjpbMCw1MF19XSwi"
    "Y2xhc3NlcyI6WyJuw7YiLCJ5ZXMiXSwibGVmdCI6Mn0"
    "&points=1,0,10,0,0;2,1,40,0,0;3,0,20,1,0;4,1,30,1,0;2,0,35,1,1&n=5"
)


def generated(seed, rows=900):
    """Rare categories, mixed units, and gaps in most columns."""
    random = np.random.default_rng(seed)
    town = random.choice(list("abcdef"), rows, p=[0.5, 0.25, 0.13, 0.05, 0.04, 0.03])
    pay, age = random.lognormal(10, 0.5, rows).round(), random.integers(18, 80, rows)
    tiny, owns = random.normal(0, 1e-3, rows).round(6), random.choice(["yes", "no"], rows)
    z = pay / 40_000 - age / 30 + 300 * tiny + (town == "b") - 0.5 * (town == "f") + 0.7
    table = pd.DataFrame({"town": town, "pay": pay, "age": age, "tiny": tiny, "owns": owns})
    table = table.mask(random.random(table.shape) < 0.12)
    return table.assign(outcome=np.where(random.random(rows) < bd.sigmoid(z), "yes", "no"))


def draw(box):
    box.get_by_role("button", name="Draw it").click()
    expect(box.locator("svg.strip")).to_be_attached()


def run(script):
    names = {}
    with plt.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non-interactive")
        exec(script, names)
    return names


def reference(table, label, positive):
    """statsmodels' fit to the rows that the page trains on, and each value's reference."""
    table = table.dropna()
    y = table[label] == positive
    held = y.groupby(y).cumcount() % 4 == 3
    words = [name for name in table.select_dtypes(exclude="number") if name != label]
    bases = {name: table[name][~held].mode()[0] for name in words}
    X = pd.get_dummies(table.drop(columns=label), prefix_sep=" ", dtype=float)
    X = sm.add_constant(X.drop(columns=[f"{name} {base}" for name, base in bases.items()]))
    result = sm.Logit(y[~held], X[~held]).fit(disp=False)
    return result, bases, (result.predict(X) >= 0.5) == y, held, y


@pytest.mark.parametrize(
    ("table", "label", "positive"),
    [
        (PENGUINS, "sex", "male"),
        (HEART.drop(columns="resting_ecg"), "disease", "yes"),  # whose rare value is one-sided
        (generated(1), "outcome", "yes"),
        (generated(2), "outcome", "yes"),
    ],
    ids=["penguins", "heart", "generated", "generated again"],
)
def test_the_fit_is_statsmodels_and_so_is_the_script(visit, table, label, positive, capsys):
    box = dialog(visit)
    said = give(box, table.to_csv(index=False, na_rep="NA"))
    box.get_by_role("combobox", name="Label", exact=True).select_option(label=label)
    used = len(table.dropna())
    expect(said).to_contain_text(re.compile(f"Of {used} rows.* {len(table) - used} rows are left"))
    draw(box)
    assert "no boundary" not in box.locator(".notice").text_content()
    press(box, "penalty", "Home")

    result, bases, right, held, y = reference(table, label, positive)
    guess = y[held] == (y[~held].mean() >= 0.5)
    shows(box, heldOut=f"{right[held].mean():.1%} of {held.sum()}", guessing=f"{guess.mean():.1%}")
    shows(box, loss=re.compile(f"^{-result.llf / result.nobs:.3f}"))
    rows = box.locator(".odds tbody tr").all_inner_texts()
    assert len(rows) == len(result.params) - 1
    for name, change, ratio in (re.match(r"(\S+) (.*?)\s+×\s(\S+)", row).groups() for row in rows):
        if name in bases:
            gain = result.params[f"{name} {change.removesuffix(f', not {bases[name]}')}"]
        else:
            gain = result.params[name] * float(change)
        assert float(ratio.replace("−", "-")) == pytest.approx(np.exp(gain), rel=6e-3), name

    shown = re.findall(r"[\d.]+%", box.locator(".readouts").inner_text())
    names = run(copied(box, "Copy as Python"))
    printed = capsys.readouterr().out
    assert re.findall(r"[\d.]+%", printed) == shown
    theirs = [float(ratio) for ratio in re.findall(r"odds ratio .*: (\S+)", printed)]
    ours = [float(row.split()[-1].replace("−", "-")) for row in rows]
    assert ours == pytest.approx(theirs, rel=0.01)
    fitted = names["model"].predict_proba(names["U"][~names["held"]])[:, 1]
    np.testing.assert_allclose(fitted, result.predict(), atol=1e-6)


def test_from_a_messy_table_to_a_slice_and_a_link(visit, address):
    table = generated(3, 300)
    table.insert(0, "StudentID", np.random.default_rng(0).permutation(300) + 4000)
    table.insert(1, "who", [f"Person {i}" for i in range(300)])
    table["mark"] = np.where(table.pop("outcome") == "yes", 50, 10) + np.arange(300) % 40
    box = dialog(visit, width=360)
    said = give(box, table.to_csv(index=False))
    expect(said).to_contain_text("choose the column to predict")
    box.get_by_role("combobox", name="Label", exact=True).select_option(label="mark")
    box.get_by_label("Positive from").fill("50")
    expect(said).to_contain_text("as an identifier does")
    box.get_by_role("checkbox", name="StudentID").uncheck()
    box.get_by_role("checkbox", name="tiny").uncheck()
    box.get_by_label("What owns holds").select_option("Categories, gaps too")
    box.get_by_label("What age holds").select_option("Numbers, gaps filled")
    whole = table.dropna(subset=["town", "pay"])
    expect(said).to_contain_text(f"Of {len(whole)} rows, “≥ 50” has {sum(whole.mark >= 50)}")
    expect(said).to_contain_text("Not used: “StudentID”, “who”, “tiny”.")
    expect(box.get_by_role("list", name="Columns to use").get_by_role("listitem")).to_contain_text(
        ["names", f"Rows lost: {table.town.isna().sum()},"]
    )
    assert barriers(box.page) == []
    draw(box)
    expect(box.locator(".odds")).to_contain_text("(blank)")

    boundary = box.locator("svg.plot .boundary").first
    before, link = boundary.get_attribute("d"), copied(box)
    box.page.mouse.click(*place(box, 0.5, 0.5))  # which adds no point here
    assert copied(box) == link
    box.get_by_role("combobox", name="town").select_option("b")
    town = box.get_by_role("combobox", name="town").input_value()
    expect(boundary).not_to_have_attribute("d", before)
    box.get_by_role("button", name="Undo").click()
    expect(boundary).to_have_attribute("d", before)
    box.get_by_role("combobox", name="town").select_option("b")
    box.get_by_role("combobox", name="up").select_option(label="owns")
    expect(box.get_by_role("combobox", name="town")).to_have_value(town)
    press(box, "threshold", "ArrowLeft", 5)
    assert barriers(box.page) == [] and box.page.url == address + "playground/"
    assert box.page.evaluate("document.documentElement.scrollWidth") <= 360

    picture, link = box.locator("svg.plot").first.inner_html(), copied(box)
    box.page.reload()
    for again in (box, visit(link.removeprefix(address), 360).locator(".explorer")):
        expect(again.locator("svg.strip")).to_be_attached()
        assert again.locator("svg.plot").first.inner_html() == picture
    box.get_by_role("combobox", name="Data").select_option("xor")
    expect(box.locator("svg.plot")).to_have_count(1)
    box.get_by_role("combobox", name="Data").select_option("own")
    expect(box.locator("svg.strip")).to_be_attached()


@pytest.mark.parametrize("up", ["peak_heart_rate", "scan"])
def test_the_script_draws_the_same_slice(visit, up):
    box = dialog(visit)
    give(box, HEART.to_csv(index=False))
    box.get_by_role("combobox", name="Label", exact=True).select_option(label="disease")
    draw(box)
    box.get_by_role("combobox", name="up").select_option(label=up)
    box.get_by_role("textbox", name="cholesterol").fill("200")
    box.page.keyboard.press("Enter")
    names = run(copied(box, "Copy as Python"))
    path = box.locator("svg.plot .boundary").first.get_attribute("d")
    shares = np.array(re.findall(r"[ML](-?[\d.]+) (-?[\d.]+)", path), float) / [264, -264] + [0, 1]
    inside = shares[((shares >= 0) & (shares <= 1)).all(axis=1)]
    ax = names["cut"]
    curves = [line.get_xydata() for line in ax.lines if line.get_linestyle() == "-"]
    python = (ax.transData + ax.transAxes.inverted()).transform(np.vstack(curves))
    assert len(inside) > 1 and names["Slice"].at[names["names"].index("cholesterol")] == 200
    assert np.linalg.norm(inside[:, None] - python, axis=2).min(axis=1).max() < 0.015


def test_a_link_of_format_3_opens_whole_and_a_damaged_one_says_so(visit, address):
    box = visit(FORMAT_3).locator(".explorer")
    shows(box, classes="Rings: nö. Crosses: yes.", training="100.0% of 4", t="0.4", penalty="0.1")
    expect(box.get_by_role("combobox", name="way")).to_have_value("1")
    assert copied(box) == address + FORMAT_3
    for change in [("axes=0,2", "axes=0,3"), ("at=2,1", "at=2,2"), ("4,1,30", "4,0.5,30")]:
        box.page.goto(address + FORMAT_3.replace(*change))
        expect(box.get_by_role("alert")).to_contain_text("damaged")


def test_a_table_of_words_alone_and_a_one_sided_value(visit):
    table = generated(4, 200)[["town", "owns", "outcome"]].dropna()
    table.loc[table.town == "d", "outcome"] = "yes"
    box = dialog(visit)
    expect(give(box, table.to_csv(index=False))).to_contain_text(f"Of {len(table)} rows")
    draw(box)
    expect(box.locator(".odds tr", has_text="d, not a")).to_contain_text("†")
    press(box, "penalty", "Home")
    shows(box, notice=re.compile("whose “town” is “d” is in one class.*Add a penalty"))


def test_terms_that_repeat_each_other_are_named_at_any_penalty(visit):
    table = generated(5, 200).dropna()[["pay", "age", "outcome"]]
    table.insert(2, long := "Months " * 20 + "old", table.age * 12)
    box = dialog(visit)
    give(box, table.to_csv(index=False))
    box.get_by_role("combobox", name="Label", exact=True).select_option(label="outcome")
    draw(box)
    for key in ("End", "ArrowLeft"):
        press(box, "penalty", key)
        expect(box.locator("[data-shows=odds]")).to_contain_text(
            re.compile("“age”.*“Months.*repeat")
        )
    assert long in run(copied(box, "Copy as Python"))["names"]
