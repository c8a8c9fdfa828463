"""Each explorer's picture agrees with its readouts, and each prompt can be carried out."""

import re
from pathlib import Path

import numpy as np
import pytest
from playwright.sync_api import expect
from scipy.stats import norm

import boundaries as bd
from tests.browser.controls import place, shows, touch

DRAWN = Path(__file__).with_name("drawn.js").read_text("utf-8")
SAID = """box => Object.fromEntries([...box.querySelectorAll('[data-shows]')]
  .map(part => [part.dataset.shows, part.textContent]))"""
SHAKE = """(box, shares) => {
  for (const toggle of box.querySelectorAll('[type=checkbox]'))
    toggle.checked = toggle.name !== 'hide';
  for (const [i, slider] of [...box.querySelectorAll('[type=range]')].entries()) {
    slider.value = +slider.min + shares[i] * (slider.max - slider.min);
    slider.dispatchEvent(new Event('input', {bubbles: true}));
  }
  box.querySelector('form').dispatchEvent(new Event('input'));
  box.querySelector('[name=step]')?.click();
}"""


class Picture:
    def __init__(self, box):
        self.box, self.said = box, box.evaluate(SAID)
        self.plots = [plot.evaluate(DRAWN) for plot in box.locator("svg.plot").all()]
        self.first = self.plots[0]

    def numbers(self, readout):
        text = re.sub(r"\s+", "", self.said[readout]).replace("−", "-")
        return [float(n) for n in re.findall(r"-?\d+\.?\d*(?:e-\d+)?", text)]

    def number(self, readout):
        return self.numbers(readout)[0]

    def value(self, control):
        return float(self.box.locator(f"[name={control}] + input").input_value().replace("−", "-"))

    def points(self, plot=0, faint=None, label=None):
        return [
            point
            for point in self.plots[plot]["points"]
            if faint in (None, "held-out" in point["kind"]) and label in (None, point["label"])
        ]

    def disc(self, kind="grip|handle", plot=0):
        return next(disc for disc in self.plots[plot]["discs"] if re.match(kind, disc["kind"]))

    def lines(self, kind, plot=0):
        return [
            np.array(one["corners"]) for one in self.plots[plot]["lines"] if one["kind"] == kind
        ]

    def edge(self, kind, plot=0):
        """The corners of an outline that lie inside the window."""
        corners = self.lines(kind, plot)[0].reshape(-1, 2)
        low, high = np.transpose([self.plots[plot]["xlim"], self.plots[plot]["ylim"]])
        return corners[((low < corners) & (corners < high)).all(axis=1)]

    def height(self, kind, x, plot=0):
        return np.interp(x, *self.lines(kind, plot)[0].T)


def own_side(points, count):
    """Whether so many of the points can be seen on the tint of their own class."""
    assert all(point["seen"] for point in points)
    surely = sum(point["tints"] == [point["label"]] for point in points)
    assert surely <= round(count) <= sum(point["label"] in point["tints"] for point in points)


def near(value, by=0.02):
    return pytest.approx(value, abs=by)


def counted(picture):
    for plot in range(len(picture.plots)):
        assert len(picture.points(plot)) == picture.numbers("right")[1]
        own_side(picture.points(plot), picture.number("right"))


def alarms(picture):
    for label, readout in enumerate(["fp", "fn"]):
        wrong, every = picture.numbers(readout)
        own_side(picture.points(label=label), every - wrong)
        assert sum("bold" in point["kind"] for point in picture.points(label=label)) == wrong
    assert len(picture.disc()["tints"]) == 2


def threshold(picture):
    own_side(picture.points(label=0), picture.number("tn"))
    own_side(picture.points(label=1), picture.number("tp"))
    rates = [picture.number(name) / 100 for name in ("falsePositiveRate", "recall")]
    assert picture.disc("dot", 1)["at"] == near(rates, 0.002)


def called(picture):
    names = picture.box.locator("script").evaluate("script => JSON.parse(script.text).names")
    assert names.index(picture.said["call"]) in picture.disc()["tints"]


def degree(picture):
    own_side(picture.points(faint=False), 60 * (1 - picture.number("training") / 100))
    assert picture.disc("grip", 1)["at"][1] == near(picture.number("training"), 0.1)
    if new := picture.points(faint=True):
        assert picture.disc("dot", 1)["at"][1] == near(picture.number("heldOut"), 0.1)
        assert np.mean([point["label"] for point in new]) == near(0.5, 0.1)
        wrong = np.mean([point["label"] not in point["tints"] for point in new])
        assert wrong == near(picture.number("heldOut") / 100, 0.05)


def descent(picture):
    own_side(picture.points(), len(picture.points()) * picture.number("accuracy") / 100)
    assert len(picture.lines("curve", 1)[0]) == picture.number("count") + 1


def grid(picture):
    asked = [point for point in picture.points() if point["label"] >= 0]
    assert [len(asked), len(picture.points())] == picture.numbers("asked")
    own_side(asked, len(asked))


def sigmoid(picture):
    z, p = picture.disc()["at"]
    assert [p, picture.height("curve", z)] == near([picture.number("p")] * 2, 0.003)


def score(picture):
    counted(picture)
    assert picture.height("curve", 3) == near(picture.number("probability"))
    assert picture.edge("boundary")[:, 0] == near(picture.number("boundary"))


def line(picture):
    if picture.points():
        counted(picture)
    assert picture.numbers("p")[1] in picture.disc()["tints"]
    probe, foot = picture.lines("guide")[0]
    assert np.hypot(*probe - foot) == near(abs(picture.number("d")))


def outlier(picture):
    for readout, cut, fit in [
        ("squares", "dashed thin", "dashed"),
        ("logistic", "curve thin", "curve"),
    ]:
        at = picture.numbers(readout)[1]
        assert picture.lines(cut)[0][0, 0] == near(at) and picture.height(fit, at) == near(0.5)


def seals(picture):
    assert picture.edge("boundary")[:, 0] == near(picture.number("cut"), 0.1)
    assert picture.height("curve", 31) == near(picture.number("cold"))


def sharpen(picture):
    k = picture.value("k")
    for at in [*picture.edge("dashed thin"), picture.disc()["at"]]:
        assert sum(at) == near(3 + bd.logit(0.9) / k)
    assert picture.number("least") == near(100 * bd.sigmoid(k / 2), 0.002)


def penalty(picture):
    model = bd.fit(*bd.datasets.six_points(), l2=picture.value("l2"))
    assert np.linalg.norm(model.w) == near(picture.number("length"), 0.001)
    assert model.distance(picture.edge("boundary")) == near(0)
    shade = model.predict_proba(picture.edge("region class-1"))[:, 1]
    assert set(shade.round(2)) <= {0.5, 0.6}


def area(corners):
    return abs(np.trapezoid(corners[:, 1], corners[:, 0]))


def tails(picture):
    missed, false = (area(picture.lines(f"tail class-{label}")[0]) for label in (1, 0))
    assert 100 * (1 - missed - false) == near(picture.number("right"), 0.3)
    assert picture.edge("boundary")[:, 0] == near(picture.disc()["at"][0])


def shares(picture):
    assert picture.edge("boundary")[:, 0] == near(picture.number("cut"))
    assert picture.number("recall") == near(100 * norm.sf(picture.number("cut") - 2), 0.3)
    bells = [picture.height(f"bell class-{label}", picture.number("cut")) for label in (0, 1)]
    assert bells[0] == near(bells[1], 0.003)


def landscape(picture):
    w, b = picture.disc()["at"]
    X, y = zip(*((point["at"][0], point["label"]) for point in picture.points(1)), strict=True)
    assert picture.height("curve", X, 1) == near(bd.sigmoid(w * np.array(X) + b))
    assert bd.log_loss(w * np.array(X) + b, y) == near(picture.number("loss"))


def clouds(picture):
    points = picture.points()
    wrong = np.mean([point["label"] not in point["tints"] for point in points])
    assert wrong == near(picture.number("best") / 100, 0.07)
    assert picture.disc()["at"] == near([picture.value("m1"), picture.value("m2")])


def sheaf(picture):
    points = picture.points()
    if len(points) == picture.value("n"):
        model = bd.fit([point["at"] for point in points], [point["label"] for point in points])
        assert model.w[0] == near(picture.number("weight"))
        assert model.distance(picture.edge("boundary")) == near(0)


def chances(picture):
    counted(picture)
    assert np.prod(picture.first["labels"]) == near(picture.number("product"), 0.005)


def widest(picture):
    counted(picture)
    _, one, other, _ = picture.lines("band")[0]
    assert np.hypot(*one - other) == near(picture.number("width"))


def playground(picture):
    picture.box.get_by_role("slider", name="threshold").fill("0.5")  # where its tints change
    picture = Picture(picture.box)
    for readout, faint in [("training", False), ("heldOut", True)]:
        share, count = picture.numbers(readout)
        own_side(picture.points(faint=faint), share / 100 * count)


# test_explorers.py reads the two that turn in three dimensions.
AGREES = dict.fromkeys(["cut", "lift", "units", "birds", "lanes"], counted)
AGREES |= dict.fromkeys(["ruler-six", "ruler-rings", "ruler-customers"], counted)
AGREES |= {"ruler-chances": chances, "ruler-widest": widest, "bill": called, "classes": called}
AGREES |= {"sigmoid-curve": sigmoid, "sigmoid-halves": sigmoid}
AGREES |= {"tails-equal": tails, "tails-rare": tails}
for check in (alarms, threshold, degree, descent, grid, score, line, outlier, seals, sharpen):
    AGREES[check.__name__] = check
for check in (penalty, shares, landscape, clouds, sheaf, playground):
    AGREES[check.__name__] = check


@pytest.mark.parametrize("name", AGREES)
def test_what_is_drawn_is_what_is_said(visit, name):
    box, random = visit(f"embed/{name}/", 360).locator(".explorer.live"), np.random.default_rng(0)
    for _ in range(4):
        picture = Picture(box)
        AGREES[name](picture)
        assert [each for plot in picture.plots for each in plot["overprinted"]] == []
        box.evaluate(SHAKE, random.uniform(0.1, 0.9, 9).tolist())
        for grip in box.locator(".grip[tabindex]").all():
            grip.press(f"Shift+Arrow{random.choice(['Left', 'Right', 'Down'])}")


# Where each prompt asks for its disc to go, and what the reader should then see.
PROMPTS = {
    "bill": ([38, 19], {"call": "Adelie"}),
    "cut": ([2.5, 0.5], {"right": "6 of 6"}),
    "outlier": ([20, 0], {"weight": re.compile("^−")}),
    "sigmoid-curve": ([0, 0.5], {"slope": "0.250"}),
    "sigmoid-halves": ([0, 0.5], {"call": "neither: a tie"}),
    "ruler-six": ([0.25, 3], {}),
    "line": ([1, 2], {"z": "0.00", "p": "0.50, predict 1"}),
    "grid": ([55, 130], {"here": "buys"}),
    "birds": ([34, 20], {"across": "34"}),
    "alarms": ([7, 30], {"fn": re.compile("^0 of")}),
    "sharpen": ([1.5, 1.5], {"k": "100"}),
    "classes": ([41, 16], {"call": "a tie of all three", "p0": "33.3%", "p2": "33.3%"}),
    "lanes": ([3.7, 1], {"Gentoo": "3.7"}),
    "landscape": ([-3.5, 5], {"w": "−3.5", "b": "5"}),
    "tails-equal": ([1, 0.1], {"cut": "1"}),
    "tails-rare": ([2.1, 0.1], {"cut": "2.1"}),
    "clouds": ([-1, 0], {"m1": "−1", "m2": "0"}),
    "seals": ([40, 0], {"at": "40"}),
}


@pytest.mark.parametrize("name", PROMPTS)
def test_a_disc_follows_a_mouse_and_a_finger_that_sets_off_any_way(visit, name):
    page = visit(f"embed/{name}/", 360, has_touch=True)
    goal, said = PROMPTS[name]
    for way in ["mouse", (0, -40), (6, 40), (-40, 5)]:
        page.reload()
        page.add_style_tag(content="body { padding-block: 100vh }")
        box = page.locator(".explorer.live")
        picture = Picture(box)
        low, high = np.transpose([picture.first["xlim"], picture.first["ylim"]])
        start, end = (place(box, *(at - low) / (high - low)) for at in (picture.disc()["at"], goal))
        top = page.evaluate("scrollY")
        if way == "mouse":
            page.mouse.move(*start)
            page.mouse.down()
            page.mouse.move(*end, steps=3)
            page.mouse.up()
        else:
            touch(page, [start, np.add(start, way), end], hold=0)
        shows(box, **said)
        assert page.evaluate("scrollY") == top
        moved = np.subtract(Picture(box).disc()["at"], picture.disc()["at"])
        assert np.abs(moved).max() > 0.02, way


def test_a_finger_beside_the_disc_still_scrolls_the_page(visit):
    page = visit("lessons/sigmoid/", 360, has_touch=True)
    box = page.locator(".explorer.live").first
    before, (start, end) = box.evaluate(SAID), (place(box, 0.9, v) for v in (0.1, 0.7))
    top = page.evaluate("scrollY")
    touch(page, [start, end], hold=0)
    page.wait_for_function(f"scrollY > {top}")
    assert box.evaluate(SAID) == before


@pytest.mark.parametrize("url", ["", "lessons/sigmoid/", "labs/penguins/"])
def test_nothing_that_a_finger_can_press_is_invisible(visit, url):
    page = visit(url, 360, has_touch=True)
    unseen = """all => all.filter(part => part.checkVisibility() && part.offsetWidth
      && !part.checkVisibility({opacityProperty: true})).map(part => part.outerHTML)"""
    assert page.locator("article :is(a, button, summary)").evaluate_all(unseen) == []


def test_each_embed_fits_a_frame_as_wide_as_a_column_of_text(visit, address, site):
    page, spilt = visit("embed/cut/"), {}
    page.set_viewport_size({"width": 600, "height": 640})
    for name in sorted({path.name for path in (site / "embed").iterdir()} - {"playground"}):
        page.goto(f"{address}embed/{name}/")
        expect(page.get_by_text("Try this")).to_be_hidden()
        spilt[name] = page.evaluate(
            "(all => [all.scrollWidth - innerWidth, all.scrollHeight - innerHeight])"
            "(document.documentElement)"
        )
    assert {name: by for name, by in spilt.items() if max(by) > 0} == {}
