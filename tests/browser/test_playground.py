import hashlib
import json
import re
import warnings

import matplotlib.pyplot as plt
import numpy as np
import pytest
from playwright.sync_api import expect

import boundaries as bd
from tests.browser.controls import click_end, drag, place, press, shows, swipe

# Links of format 1. They must open for ever: add to these, and change none.
SIX = "playground/#v=1&data=six&degree=1&l2=0&t=0.5&n=6"
OWN = "playground/#v=1&data=blank&degree=2&l2=0.1&t=0.35&points=-1,0,0,0;1,0.25,1,0;2,2,0,1&n=3"
CUSTOMERS = "playground/#v=1&data=customers&degree=2&l2=0&t=0.5&n=400"
# A link names a data set, so these fingerprints of the sets must not change either.
SETS = {
    "moons": "4611c98c",
    "six": "464c2404",
    "rings": "10de81fc",
    "xor": "84664896",
    "customers": "f8ae70ae",
    "penguins": "9d3beb1e",
    "chinstrap": "48589012",
    "wisconsin": "50a98a98",
    "blank": "457f23d9",
}


def playground(visit, url="playground/", **options):
    return visit(url, **options).locator(".explorer")


def test_the_default_view_is_pythons_fit(visit):
    X, X_held, y, y_held = bd.datasets.split(*bd.datasets.moons(120, seed=1))
    box = playground(visit)
    press(box, "degree", "End")
    press(box, "penalty", "ArrowLeft", 4)
    press(box, "threshold", "ArrowRight", 10)
    model = bd.fit(X, y, 6, 1e-6)
    shows(box, training=f"{model.score(X, y, 0.6):.1%} of 90")
    shows(box, heldOut=f"{model.score(X_held, y_held, 0.6):.1%} of 30")


@pytest.mark.parametrize("move", [drag, swipe])
def test_separable_points_get_an_explanation_until_one_is_dragged_across(visit, move):
    box = playground(visit, SIX, has_touch=True)
    shows(box, notice=re.compile("separable.*Add a penalty"), training="none")
    move(box, (1 / 4, 1 / 4), (3 / 4, 3 / 4))
    expect(box.page).to_have_url(re.compile("points=0.5,1.5,0,0;3,3,0,0;"))
    X, y = bd.datasets.six_points()
    X[1] = 3, 3
    shows(box, training=f"{bd.fit(X, y).score(X, y):.1%} of 6")


def test_placing_and_deleting_by_pointer_and_sharing_the_result(visit):
    box = playground(visit)
    box.get_by_label("Data", exact=False).first.select_option("blank")
    shows(box, notice=re.compile("at least one ring and one cross"))
    for tool, u in [("ring", 0.3), ("ring", 0.1), ("cross", 0.7), ("delete", 0.1)]:
        box.get_by_role("radio", name=tool).check()
        box.page.mouse.click(*place(box, u, 0.5))
    click_end(box, "degree", 0)
    expect(box.page).to_have_url(re.compile(r"degree=1&.*points=-1,0,0,0;1,0,1,0&n=2$"))
    again = playground(visit, "playground/#" + box.page.url.split("#")[1])
    shows(again, training="100.0% of 2", degree="1")


def test_placing_moving_and_deleting_by_keyboard(visit):
    box = playground(visit, OWN)
    box.get_by_label("Hold out").press("Space")
    plot = box.get_by_role("application")
    for key in ["ArrowUp", "ArrowUp", "Enter"]:
        plot.press(key)
    shows(box, notice=re.compile(r"Added a ring at \(0.00, 0.2\d\)"), heldOut=re.compile("of 2"))
    for key in ["n", "Shift+ArrowLeft"]:
        plot.press(key)
    shows(box, notice=re.compile(r"ring at \(−1.1\d, 0.00\)"))
    box.get_by_role("radio", name="ring").press("ArrowLeft")
    plot.press("Enter")
    shows(box, notice=re.compile("Deleted the ring"), training="none")


def test_links_of_format_1_open_whole(visit, address):
    box = playground(visit, OWN)
    shows(box, degree="2", penalty="0.1", t="0.35", training="100.0% of 2", heldOut="0.0% of 1")
    box.get_by_role("button", name="Copy link").click()
    expect(box.get_by_label("What was copied")).to_have_value(address + OWN)
    box.page.goto(address + CUSTOMERS)
    shows(box, training="88.7% of 300", heldOut="90.0% of 100")

    sets = json.loads(box.locator("script").text_content())["sets"]
    meaning = {
        name: [one["points"], one["mean"], one["spread"], one["view"]["xlim"], one["view"]["ylim"]]
        for name, one in sets.items()
    }
    digests = {n: hashlib.sha256(str(m).encode()).hexdigest()[:8] for n, m in meaning.items()}
    assert {name: digests[name] for name in SETS} == SETS


def test_a_damaged_link_gets_a_message_and_the_default_view(visit, address):
    box = playground(visit)
    changes = [
        ("v=1", "v=2"),
        ("blank", "constructor"),
        ("degree=2", "degree=99"),
        ("l2=0.1", "l2=-1"),
    ]
    changes += [
        ("t=0.35", "t="),
        ("0.25", "NaN"),
        ("2,2,0,1", "2,2,7,1"),
        ("2,2", "9,2"),
        ("n=3", "n=4"),
    ]
    damaged = [OWN.replace(*change) for change in changes]
    for url in [*damaged, OWN[:-1], OWN[:-14], OWN[:14], "playground/#v=<b>%"]:
        box.page.goto(address + SIX)
        shows(box, degree="1")
        box.page.goto(address + url)
        shows(
            box, notice=re.compile("could not be opened"), degree="3", training=re.compile("of 90")
        )


@pytest.mark.parametrize(
    "url", [OWN, CUSTOMERS, SIX, "playground/#v=1&data=blank&degree=1&l2=0&t=0.5&n=0"]
)
def test_copy_as_python_reproduces_the_picture(visit, url, capsys):
    box = playground(visit, url, permissions=["clipboard-read", "clipboard-write"])
    box.get_by_role("button", name="Copy as Python").click()
    shows(box, notice=re.compile("is copied"))
    names = {}
    with plt.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non-interactive")
        exec(box.page.evaluate("navigator.clipboard.readText()"), names)

    shown = re.findall(r"[\d.]+%", box.locator(".readouts").inner_text())
    assert re.findall(r"[\d.]+%", capsys.readouterr().out) == shown
    ax = names["ax"]
    assert sum(len(line.get_xdata()) for line in ax.lines if line.get_marker() != "None") == len(
        names["y"]
    )
    if shown:
        drawn = re.findall(
            r"[ML](-?[\d.]+) (-?[\d.]+)", box.locator(".boundary").get_attribute("d")
        )
        browser = np.array(drawn, dtype=float) / [264, -264] + [0, 1]
        curve = next(line for line in ax.lines if line.get_label() == "boundary").get_xydata()
        python = (ax.transData + ax.transAxes.inverted()).transform(curve)
        assert np.linalg.norm(python[:, None] - browser, axis=2).min(axis=1).max() < 0.012
