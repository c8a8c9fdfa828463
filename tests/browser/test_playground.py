import hashlib
import json
import re
import time
import warnings
from urllib.parse import quote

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
IN_LINE = (
    "playground/#v=1&data=blank&degree=1&l2=0&t=0.5"
    "&points=-2,-1,0,0;-1,-0.5,1,0;0,0,0,0;1,0.5,1,0;2,1,1,0&n=5"
)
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
        ("v=1", "v=3"),
        ("v=1", "v=4"),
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
        shows(box, degree="3", training=re.compile("of 90"))
        expect(box.get_by_role("alert")).to_contain_text("could not be opened")
    page = visit(OWN[:-14], 360)
    expect(page.get_by_role("alert").filter(has_text="cut short")).to_be_in_viewport()
    page.mouse.click(*place(page.locator(".explorer"), 0.1, 0.9))
    expect(page.locator(".damaged")).to_be_empty()


def test_a_link_that_was_percent_encoded_opens(visit):
    box = playground(visit, "playground/#" + quote(OWN.split("#")[1], safe=""))
    shows(box, degree="2", t="0.35", training="100.0% of 2")


def test_the_picture_survives_links_reloads_and_back(visit, address):
    box = playground(visit, OWN)
    page = box.page

    def add(u, count):
        page.mouse.click(*place(box, u, 0.1))
        shows(box, training=re.compile(f"of {count}$"))

    add(0.1, 3)
    page.locator("#share-it .headerlink").press("Enter")
    page.reload()
    add(0.3, 4)
    page.go_back()
    shows(box, training=re.compile("of 4$"))
    page.get_by_role("link", name="Skip to content").press("Enter")
    expect(page).to_have_url(re.compile("&n=5$"))

    # A reload that comes before the address has caught up
    box.get_by_role("application").focus()
    page.evaluate("history.replaceState = () => {}")
    add(0.5, 5)
    page.reload()
    shows(box, training=re.compile("of 5$"))

    page.goto(address + CUSTOMERS)
    shows(box, training=re.compile("of 300$"))
    page.go_back()
    shows(box, training=re.compile("of 5$"), t="0.35")
    expect(page).to_have_url(re.compile("data=blank.*&n=6$"))
    page.go_forward()
    shows(box, training=re.compile("of 300$"))


def test_every_change_is_one_step_of_undo(visit):
    box = playground(visit, OWN)
    page = box.page

    def picture():
        box.get_by_role("button", name="Copy link").click()
        return box.get_by_label("What was copied").input_value()

    def slide():
        box.get_by_role("slider", name="threshold").hover()
        track = box.get_by_role("slider", name="threshold").bounding_box()
        page.mouse.down()
        page.mouse.move(track["x"] + 20, track["y"] + 10, steps=5)
        page.mouse.up()

    pictures = [picture()]
    for change in [
        lambda: page.mouse.click(*place(box, 0.1, 0.1)),
        lambda: drag(box, (0.3, 0.5), (0.4, 0.9)),
        slide,
        lambda: box.get_by_role("textbox", name="degree").fill("4") or page.keyboard.press("Enter"),
        lambda: [box.get_by_role("application").press(key) for key in ("n", "Delete")],
        lambda: box.get_by_role("button", name="Restore").click(),
        lambda: box.get_by_role("combobox", name="Data").select_option("xor"),
    ]:
        change()
        expect(box.get_by_label("What was copied")).to_be_hidden()  # it is out of date
        assert "copied" not in box.locator(".notice").text_content()
        pictures.append(picture())
    assert len(set(pictures)) == len(pictures)
    page.reload()
    for name, expected in [("Undo", pictures[-2::-1]), ("Redo", pictures[1:])]:
        for one in expected:
            box.get_by_role("button", name=name).click()
            assert picture() == one


def test_slips_of_the_hand_change_nothing(visit):
    box = playground(visit, CUSTOMERS, width=360, has_touch=True)
    page, before = box.page, box.locator(".points").last.get_attribute("d")
    box.locator("svg.plot").scroll_into_view_if_needed()
    page.touchscreen.tap(*place(box, 0.5, -0.12))  # the axis's label
    top = place(box, 0.45, 0.4) and page.evaluate("scrollY")
    swipe(box, (0.45, 0.4), (0.46, 0.9), hold=0)
    page.wait_for_function(f"scrollY > {top}")
    assert box.locator(".points").last.get_attribute("d") == before

    box = playground(visit, OWN)
    box.get_by_role("radio", name="delete").check()
    drag(box, (0.3, 0.5), (0.315, 0.5))  # about 6 pixels
    shows(box, notice=re.compile(r"Deleted the ring at \(−1.00, 0.00\)"))


def test_letters_do_not_leave_an_empty_sheet(visit):
    box = playground(visit, "playground/#v=1&data=blank&degree=1&l2=0&t=0.5&n=0")
    for key in "pn":
        box.get_by_role("application").press(key)
    shows(box, notice=re.compile("no points yet"))


@pytest.mark.parametrize(
    "url", [OWN, CUSTOMERS, SIX, IN_LINE, "playground/#v=1&data=blank&degree=1&l2=0&t=0.5&n=0"]
)
def test_copy_as_python_reproduces_the_picture(visit, site, url, capsys):
    box = playground(visit, url, permissions=["clipboard-read", "clipboard-write"])
    box.get_by_role("button", name="Copy as Python").click()
    shows(box, notice=re.compile("is copied"))
    names, script = {}, box.page.evaluate("navigator.clipboard.readText()")
    assert (site / re.search(r"pip install http.*/course/(\S+)", script)[1]).is_file()
    with plt.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", ".*non-interactive")
        exec(script, names)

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


def test_a_slow_reload_just_after_a_change_keeps_it(visit):
    """The address catches up with the change while the page is on its way."""
    box = playground(visit, OWN)
    page = box.page

    def late(route):
        time.sleep(0.6)
        route.continue_()

    page.route("**/playground/", late)
    box.get_by_role("combobox", name="Data").select_option("xor")
    page.reload()
    expect(box.get_by_role("combobox", name="Data")).to_have_value("xor", timeout=5000)
    box.get_by_role("button", name="Undo").click()
    expect(box.get_by_role("combobox", name="Data")).to_have_value("blank")
