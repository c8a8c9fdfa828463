"""What every reader needs, in all three engines, at a phone's width and a desktop's."""

import time
from contextlib import suppress
from pathlib import Path

import psutil
import pytest

from tests.browser import engines
from tests.browser.engines import ENTER, PAGE_DOWN
from tests.browser.test_present import SLIDE_FAULTS
from tests.browser.test_progress import FORMAT_1
from tests.support import LABS, PAGES, blocks, eventually, url_of

EQUATION_FAULTS = (Path(__file__).parent / "equation_faults.js").read_text()
WIDTHS = [360, 1280]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param(name, marks=pytest.mark.xdist_group(name))
        for name in ("chromium", "firefox", "webkit")
    ],
)
def engine(request, tmp_path_factory):
    if request.param == "chromium":
        needs = request.getfixturevalue("browser")
    else:
        needs = tmp_path_factory.mktemp(request.param)
    with getattr(engines, request.param)(needs) as running:
        yield running


def pages_with(site, markup):
    urls = [url_of(page) for page in PAGES + LABS]
    return [url for url in urls if markup in (site / url / "index.html").read_text("utf-8")]


def resize(engine, width):
    engine.evaluate(f"document.querySelector('iframe').style.width = '{width}px'")
    assert engine.run("() => innerWidth") == width


def test_no_equation_overprints_itself_or_is_cut_off(engine, address, site):
    seen, faults = 0, []
    for url in pages_with(site, "<math"):
        engine.open(address, url, WIDTHS[0])
        for width in WIDTHS:
            resize(engine, width)
            count, found = engine.run(EQUATION_FAULTS)
            seen += count
            faults += [f"{url} at {width}: {fault}" for fault in found]
    assert faults == []
    assert seen > 1000


def test_each_explorer_answers_a_drag_and_a_typed_number(engine, address):
    pages = {node.text: url_of(page) for page, node in blocks("explorer")}
    assert len(pages) >= 9
    for name, url in pages.items():
        box = f"[data-explorer={name}]"
        slider, field = f"{box} .slider [type=range]", f"{box} .slider [type=text]"
        picture = f"() => document.querySelector('{box} svg.plot').innerHTML"
        engine.open(address, url, WIDTHS[0])
        for width in WIDTHS:
            resize(engine, width)
            start, before = engine.text(field), engine.run(picture)
            assert "<path" in before, name
            engine.drag([engine.place(slider, across) for across in (0.5, 0.7, 0.99)])
            assert engine.text(field) != start, name
            if name == "descent":  # its slider shows only in the steps that follow
                engine.click("[name=step]")
            assert engine.run(picture) != before, name
            engine.click(field)
            engine.type(start.replace("−", "-") + ENTER)
            if name == "descent":
                engine.click("[name=restart]")
            assert engine.text(field) == start and engine.run(picture) == before, name


@pytest.mark.parametrize("width", WIDTHS)
def test_a_point_is_dragged_a_quiz_is_marked_and_a_word_is_explained(engine, address, width):
    engine.open(address, "lessons/straight-boundaries/", width)
    engine.drag([engine.place("svg.plot", across, 0.381) for across in (0.76, 0.7, 0.556)])
    assert engine.text("[data-shows=d]") == "0.707"  # the probe is at (2, 2)

    engine.click("[data-tolerance] input")
    engine.type("d = 4" + ENTER)
    engine.until("[data-tolerance] .verdict", "Right.")
    engine.run("() => localStorage.clear()")
    engine.run("() => document.activeElement.blur()")  # or Firefox may scroll back to its caret

    style = "getComputedStyle(document.querySelector('a.term'))"
    assert engine.run(f"() => [{style}.textDecorationLine, {style}.textDecorationStyle]") == [
        "underline",
        "dotted",
    ]
    engine.click("a.term[href$=feature]")
    engine.until(".meaning", "Glossary")


def comes_to_rest():
    """Whether the browsers that this process started ever stop using the processor."""

    def used():
        seconds = {}
        for child in psutil.Process().children(recursive=True):
            with suppress(psutil.Error):
                seconds[child.pid] = sum(child.cpu_times()[:2])
        return seconds

    for _ in range(30):
        before = used()
        time.sleep(1)
        if all(now - before.get(pid, 0) < 0.1 for pid, now in used().items()):
            return True
    return False


@pytest.mark.parametrize("width", WIDTHS)
def test_run_and_stop_work_and_leave_no_busy_thread(engine, address, runtime, width):
    def write(text):
        engine.click(".exercise textarea")
        engine.run("() => document.activeElement.select()")
        engine.type(text)
        engine.click(".exercise [name=run]")

    engine.open(address, "lessons/straight-boundaries/", width)
    write(f"if 1:{ENTER}w, b = [-1, 1], 0.5")
    engine.until(".exercise .feedback", "Right. All 6")
    assert engine.text(".exercise textarea") == "if 1:\n    w, b = [-1, 1], 0.5"

    write(f"print('begun'){ENTER}while True: pass")
    engine.until(".exercise .feedback", "begun")
    engine.click(".exercise [name=stop]")
    engine.until(".exercise .feedback", "Stopped.")
    engine.run("() => document.activeElement.blur()")
    assert comes_to_rest()


def give_file(engine, selector, text):
    engine.run(
        """(selector, text) => {
          const chosen = new DataTransfer();
          chosen.items.add(new File([text], 'file'));
          const input = document.querySelector(selector);
          input.files = chosen.files;
          input.dispatchEvent(new Event('change', {bubbles: true}));
        }""",
        selector,
        text,
    )


@pytest.mark.parametrize("width", WIDTHS)
def test_a_lesson_is_presented(engine, address, width):
    def wait_for(selector, present=True):
        eventually(lambda: engine.run("s => !!document.querySelector(s)", selector) == present)

    engine.open(address, "lessons/decision-rule/", width)
    engine.run("() => document.documentElement.requestFullscreen = null")  # stay in the frame
    engine.click("[name=present]")
    wait_for("h1.slide")
    faults = []
    for _ in range(int(engine.text(".presenter [role=status]").split()[-1])):
        faults += engine.run(SLIDE_FAULTS) if width > 600 else []
        if engine.run("() => !!document.querySelector('.slide.explorer')"):
            engine.drag([engine.place(".slide [type=range]", across) for across in (0.5, 0.99)])
            assert engine.text(".slide .slider [type=text]") == "6"
        engine.type(PAGE_DOWN)
    assert faults == []
    engine.click(".slide input")
    engine.type("1000" + ENTER)
    engine.until(".slide .verdict", "Not quite.")
    engine.click(".presenter :last-child")
    wait_for(".slide", present=False)


def test_answers_are_gathered_for_printing(engine, address):
    engine.open(address, "lessons/sigmoid/", WIDTHS[1])
    engine.run("() => dispatchEvent(new Event('beforeprint'))")
    assert "Working backwards" in engine.text(".answers")


def test_work_is_opened_and_a_class_is_listed(engine, address):
    engine.open(address, "progress/", WIDTHS[0])
    engine.until("#so-far", "You have done")
    engine.run("() => localStorage.clear()")  # of what other tests have answered
    give_file(engine, "#open", FORMAT_1)
    engine.until("#said", "has been added")
    give_file(engine, "#class-files", FORMAT_1)
    engine.until("#class", "w, b = [-1, 1], 0.5")
    engine.open(address, "lessons/straight-boundaries/", WIDTHS[0])
    assert engine.text("[data-tolerance] input") == "4"
    engine.run("() => localStorage.clear()")


def test_a_table_is_opened_and_fitted(engine, address, runtime):
    engine.open(address, "playground/", WIDTHS[0])
    engine.click("[name=table]")
    eventually(lambda: engine.run("() => document.querySelector('dialog').open"))
    rows = "1,5;1;nein\n2,5;3;nein\n6;2;ja\n7,25;4;ja\n8;;ja"
    give_file(engine, "dialog [type=file]", f"\ufeffTitel;;\ngröße;b;c\n{rows}")
    engine.until("[data-part=said]", "1 row is left out")
    engine.click("[data-part=use]")
    engine.until("[data-shows=training]", "100.0% of 4")
    assert "x₁ is größe" in engine.text(".fitted")
    engine.run("() => sessionStorage.clear()")
