"""Working an explorer as a reader does."""

import time
from itertools import pairwise

import numpy as np
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

# Typing in an editor starts Python, which takes seconds. This is for tests that run no code.
NO_PYTHON = "void (window.Worker = class { postMessage() {} terminate() {} })"


def shows(box, **readouts):
    for name, text in readouts.items():
        if box.locator(f"[type=range][name={name}]").count():
            expect(box.locator(f"[name={name}] + input")).to_have_value(text)
        else:
            expect(box.locator(f"[data-shows={name}]")).to_have_text(text)


def barriers(page, **options):
    """The page's serious faults of accessibility, each with the first place that has it."""
    found = Axe().run(page, options={"resultTypes": ["violations"], **options})
    serious = (v for v in found.response["violations"] if v["impact"] in ("serious", "critical"))
    return [(v["id"], v["nodes"][0]["html"]) for v in serious]


def press(box, label, key, times=1):
    box.get_by_role("slider", name=label).focus()
    for _ in range(times):
        box.page.keyboard.press(key)


def click_end(box, label, end):
    """Click a slider at its left end (0) or its right end (1)."""
    slider = box.get_by_role("slider", name=label)
    size = slider.bounding_box()
    slider.click(position={"x": 2 + end * (size["width"] - 4), "y": size["height"] / 2})


def place(box, u, v):
    """Where on the screen the first plot is, at these shares of its width and its height."""
    plot = box.locator("svg.plot").first
    plot.evaluate("plot => plot.scrollIntoView({block: 'center'})")
    return plot.locator("svg").evaluate(
        """(area, [u, v]) => {
          const x = area.x.baseVal.value + u * area.width.baseVal.value;
          const y = area.y.baseVal.value + (1 - v) * area.height.baseVal.value;
          const point = new DOMPoint(x, y).matrixTransform(area.parentNode.getScreenCTM());
          return [point.x, point.y];
        }""",
        [u, v],
    )


def drag(box, start, end):
    mouse, (start, end) = box.page.mouse, (place(box, *start), place(box, *end))
    mouse.move(*start)
    mouse.down()
    mouse.move(*end, steps=4)
    mouse.up()


def swipe(box, start, end, hold=0.4):
    """Drag with a finger, which first rests for `hold` seconds."""
    touch(box.page, [place(box, *start), place(box, *end)], hold)


def touch(page, path, hold):
    """Move a finger through these places on the screen, in small steps."""
    screen, began = page.context.new_cdp_session(page), time.time()
    steps = [path[0], *(at for leg in pairwise(path) for at in np.linspace(*leg, 7)[1:])]
    for step, (x, y) in enumerate(steps):
        kind = "touchMove" if step else "touchStart"
        when = began + (hold + step / 100 if step else 0)  # however slowly the test runs
        event = {"type": kind, "touchPoints": [{"x": x, "y": y}], "timestamp": when}
        screen.send("Input.dispatchTouchEvent", event)
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def answer(quiz, right=True):
    """Give a quiz its right answer, or the first wrong one, whatever its words. Gives that one."""
    listed = quiz.locator(f"li[data-right={str(right).lower()}]").first
    if number := listed.get_attribute("data-number"):
        quiz.get_by_role("textbox").fill(number)
    else:
        place = listed.evaluate("item => [...item.parentNode.children].indexOf(item)")
        quiz.locator(f"[type=radio][value='{place}']").check()
    quiz.page.keyboard.press("Enter")
    return listed
