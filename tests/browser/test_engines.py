"""What every reader needs, in Firefox and WebKit. The other files do the same in Chromium."""

import time
from contextlib import suppress
from itertools import groupby

import psutil
import pytest

from tests.browser import engines
from tests.browser.engines import ENTER, PAGE_DOWN
from tests.browser.test_present import SLIDE_FAULTS
from tests.browser.test_progress import FORMAT_1
from tests.browser.test_site import EQUATION_FAULTS
from tests.support import LABS, LESSONS, PAGES, blocks, eventually, url_of

WIDTHS = [360, 1280]


@pytest.fixture(
    scope="module",
    params=[pytest.param(n, marks=pytest.mark.xdist_group(n)) for n in ("firefox", "webkit")],
)
def engine(request, tmp_path_factory):
    with getattr(engines, request.param)(tmp_path_factory.mktemp(request.param)) as running:
        yield running


def pages_with(site, markup):
    urls = [url_of(page) for page in PAGES + LABS if page.stem != "book"]  # which repeats the rest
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
    pages = {node.text: url_of(page) for page, node in blocks("explorer") if page in LESSONS}
    assert len(pages) >= 20
    for url, names in groupby(sorted(pages, key=pages.get), pages.get):
        engine.open(address, url, WIDTHS[0])
        for name in names:
            box = f"[data-explorer={name}]"
            slider, field = f"{box} .slider [type=range]", f"{box} .slider [type=text]"
            picture = f"() => document.querySelector('{box} svg.plot').innerHTML"
            before = engine.run(picture)
            assert "<path" in before, name
            if not engine.run("s => !!document.querySelector(s)", slider):
                x, y = engine.place(f"{box} .grip")
                engine.drag([(x, y), (x + 10, y + 10), (x + 30, y + 30)])
                assert engine.run(picture) != before, name
                continue
            start, (x, y) = engine.text(field), engine.place(slider, 0.98)
            engine.drag([(x - 60, y), (x - 30, y), (x, y)])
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
    style = "getComputedStyle(document.querySelector('a.term'))"
    assert engine.run(f"() => [{style}.textDecorationLine, {style}.textDecorationStyle]") == [
        "underline",
        "dotted",
    ]
    engine.click("a.term[href$=feature]")
    engine.until(".meaning", "Glossary")

    engine.drag(
        [engine.place("[data-explorer=line] .handle", across) for across in (0.5, 0, -2.25)]
    )
    assert engine.text("[data-shows=d]") == "0.707"  # the probe is at (2, 2)

    for number, (across, down) in {1: (-0.2, 0.4), 2: (0, 0.6)}.items():
        x, y = engine.place(f".sketch .grip:nth-of-type({number})")
        side = engine.run(
            "() => document.querySelector('.sketch .grid').getBoundingClientRect().width"
        )
        engine.drag([(x, y), (x, y + 10), (round(x + across * side), round(y + down * side))])
    engine.click(".sketch button")
    engine.until(".sketch .verdict", "Right.")

    engine.click("[data-tolerance] input")
    engine.type("d = 4" + ENTER)
    engine.until("[data-tolerance] .verdict", "Right.")
    engine.run("() => localStorage.clear()")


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


def test_run_and_stop_work_and_leave_no_busy_thread(engine, address, runtime):
    def write(text):
        engine.click(".exercise textarea")
        engine.run("() => document.activeElement.select()")
        engine.type(text)
        engine.click(".exercise [name=run]")

    engine.open(address, "lessons/straight-boundaries/", WIDTHS[0])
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


def test_a_lesson_is_presented(engine, address):
    def wait_for(selector, present=True):
        eventually(lambda: engine.run("s => !!document.querySelector(s)", selector) == present)

    engine.open(address, "lessons/decision-rule/", WIDTHS[1])
    engine.run("() => document.documentElement.requestFullscreen = null")  # stay in the frame
    engine.click(".tools summary")
    engine.click("[name=present]")
    wait_for("h1.on-slide")
    faults, asked = [], 0
    for _ in range(int(engine.text(".presenter [role=status]").split()[-1])):
        faults += engine.run(SLIDE_FAULTS)
        if engine.run("() => !!document.querySelector('.on-slide.explorer')"):
            engine.drag([engine.place(".on-slide [type=range]", across) for across in (0.5, 0.99)])
            assert engine.text(".on-slide .slider [type=text]") == "6"
        if engine.run("() => !!document.querySelector('.on-slide.quiz:not(.sketch) [type=text]')"):
            engine.click(".on-slide.quiz:not(.sketch) [type=text]")
            engine.type("1000" + ENTER)
            engine.until(".on-slide .verdict", "Not quite.")
            engine.run("() => document.activeElement.blur()")
            asked += 1
        engine.type(PAGE_DOWN)
    assert faults == [] and asked
    engine.click(".presenter :last-child")
    wait_for(".on-slide", present=False)


def test_answers_are_gathered_for_printing(engine, address):
    engine.open(address, "lessons/sigmoid/", WIDTHS[1])
    engine.run("() => dispatchEvent(new Event('beforeprint'))")
    assert engine.text("div.solution p") in engine.text(".answers")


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
    engine.until("[data-part=said]", "Another row is left out")
    engine.click("[data-part=use]")
    engine.until("[data-shows=training]", "100.0% of 4")
    assert "x₁ is größe" in engine.text(".fitted")
    engine.click("[name=table]")
    rows = "a,way,b,c\n1,bus,9,no\n2,car,7,no\n6,bus,2,yes\n7,car,4,yes\n3,bus,8,no"
    give_file(engine, "dialog [type=file]", rows)
    engine.until("[data-part=said]", "choose the column")
    engine.run("""() => {
      const label = Object.assign(document.querySelector('[data-part=label]'), {value: 3});
      label.dispatchEvent(new Event('input', {bubbles: true}));
    }""")
    engine.click("[data-part=use]")
    engine.until(".odds", "car, not bus")
    engine.run("() => sessionStorage.clear()")


def test_a_review_is_dealt_and_a_search_is_answered(engine, address, runtime):
    engine.open(address, "review/#v=1&test=lessons/likelihood:expected~0&n=1", WIDTHS[0])
    engine.until("[data-part=place]", "Question 1 of 1")
    engine.click(".review form input")
    engine.type("60/500" + ENTER)
    engine.until(".review form .verdict", "Right.")
    engine.click("[data-part=next]")
    engine.until("[data-part=total]", "1 of 1 right")
    engine.click("[name=search]")
    eventually(lambda: engine.run("() => !!document.querySelector('dialog[open]')"))
    engine.type("sensitivty")
    engine.until("dialog ol", "ensitivity")
    engine.run("() => localStorage.clear()")
