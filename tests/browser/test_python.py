"""Running Python in the page."""

import json
import subprocess
import sys

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.controls import NO_PYTHON
from tests.serving import CHROMIUM, QUIET, ROOT, served
from tests.support import LABS, LESSONS, PUBLISHED, soup, url_of

LESSON, NAME = "lessons/straight-boundaries/", "straight-boundaries/split_points"
STORE = "([name, text]) => localStorage.setItem('decision-boundaries:' + name, text)"
SOLUTION = "w, b = [-1, 1], 0.5"

pytestmark = pytest.mark.usefixtures("runtime")


def run(box, code=None):
    """The feedback, once the run has ended."""
    if code is not None:
        box.get_by_role("textbox", name="code").fill(code)
    button = box.get_by_role("button", name="Run", exact=True)
    button.click()
    expect(button).to_be_enabled()
    return box.locator(".feedback")


def serving(path):
    return lambda route: route.fulfill(path=path)


RUN_EACH = """async ([runner, tasks]) => {
  const {run} = await import(runner);
  const reports = [];
  for (const task of tasks) {
    let printed = '';
    const listener = new Proxy({}, {get: (_, on) => text => on === 'printed' && (printed += text)});
    reports.push({...await run(task, listener), printed});
  }
  return reports;
}"""


@pytest.mark.xdist_group("phone")
def test_each_solution_passes_and_each_snippet_prints_what_its_page_shows(phone, site, address):
    """One Python runs them all. The stored answers are marked in tests/course."""
    editors = [e for page in LESSONS + LABS for e in soup(site / url_of(page)).select(".editor")]
    assert set(PUBLISHED) <= {editor["data-name"] for editor in editors}
    tasks = [
        {
            "code": editor.get("data-solution", editor.code.text),
            "checks": editor.get("data-checks", ""),
            "solution": editor.get("data-solution", ""),
        }
        for editor in editors
    ]
    for name in ("python/runner.js", "site.js"):  # as they are written: the bundle hides `run`
        phone.route(f"**/own/{name}", serving(ROOT / "src/web" / name))
    reports = phone.evaluate(RUN_EACH, [address + "own/python/runner.js", tasks])
    for editor, task, report in zip(editors, tasks, reports, strict=True):
        if task["checks"]:
            assert report.get("right"), (editor["data-name"], report)
            assert len(report["pictures"]) == ("def picture" in task["checks"])
        else:
            built = editor.find_parent(class_="snippet").samp
            assert report["printed"].rstrip() == (built.text if built else ""), editor["data-name"]
            assert "verdict" not in report


@pytest.fixture(scope="module")
def phone(browser, address):
    """A lesson for the tests that only run code, so that Python starts once for them all."""
    size, faults = {"width": 360, "height": 900}, []
    with browser.new_context(viewport=size, color_scheme="dark", has_touch=True) as context:
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(error))
        page.goto(address + LESSON)
        page.get_by_role("button", name="Edit and run").first.click()
        yield page
    assert faults == []


on_the_phone = pytest.mark.xdist_group("phone")


@on_the_phone
def test_feedback_is_text_and_runs_are_apart(phone):
    page, box = phone, phone.locator(".exercise")
    feedback = run(box, "secret = 1\nprint('<b>x</b>')\ndef f():\n    raise ValueError('<i>')\nf()")
    expect(feedback.locator("dd, pre")).to_have_text(
        ["Line 5: f()\nLine 4: raise ValueError('<i>')\nValueError: <i>", "<b>x</b>"]
    )
    expect(run(box, "secret")).to_contain_text("NameError")
    expect(run(box, "import matplotlib")).to_contain_text("use the lesson's notebook")
    expect(run(box, "input()")).to_contain_text("cannot ask for input()")
    expect(run(box, "def f(): f()\nf()")).to_contain_text("RecursionError")
    feedback = run(box, "print('x\\n' * 200_000)\nw, b = [1, 1], -3")
    assert feedback.bounding_box()["height"] < 1200
    expect(feedback.locator("pre + p")).to_have_text("The rest of the output is cut.")
    assert len(feedback.text_content()) < 11_000
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    found = Axe().run(page, context=".exercise").response["violations"]
    assert [v["id"] for v in found if v["impact"] in ("serious", "critical")] == []


@on_the_phone
def test_a_readers_own_plots_are_drawn_in_any_editor(phone):
    box = phone.locator(".snippet:has(.editor)").first
    code = """import boundaries as bd
X, y = bd.datasets.wisconsin(["radius", "texture", "area"])
names = {0: "<b>well</b>", 1: "$ill$"}
ax = bd.plot_boundary(bd.fit(X, y), X, y, features=(0, 1), shade=True, names=names)
bd.plot_boundary(bd.fit(X[:, :2], y), ax=ax, label="two features").set(xlabel="radius $r_1$")
bd.plot_boundary(bd.LogisticModel([2], -5), *bd.datasets.tumours())
bd.plot_points(*bd.datasets.penguins())"""
    sliced, curve, birds = run(box, code).locator("div:has(> svg)").all()
    expect(sliced.locator(".key")).to_have_text(
        [
            "Slice at x₃ = 551.1",
            "Rings: <b>well</b>. Crosses: $ill$. Solid line: boundary. Dashed line: two features.",
        ]
    )
    expect(sliced.locator(".region")).to_have_count(10)
    expect(sliced.locator("svg.plot")).to_contain_text("radius r₁")
    # The boundary at 2.5 cm is halfway across a window from -0.5 to 5.5.
    line, width = curve.locator(".boundary"), float(curve.locator("svg svg").get_attribute("width"))
    assert line.evaluate("line => line.getBBox().x") == pytest.approx(width / 2, abs=0.1)
    expect(curve.locator(".curve")).to_have_count(1)
    expect(birds.locator(".points")).to_have_count(3)
    assert box.page.evaluate("document.documentElement.scrollWidth") <= 360
    points = "import boundaries as bd\nax = bd.plot_points([1, 2], [0, 1])\n"
    expect(run(box, points + "ax.grid()")).to_contain_text(
        "use Matplotlib in the lesson's notebook"
    )
    expect(box.locator(".feedback svg.plot")).to_have_count(1)
    expect(run(box, points * 7)).to_contain_text("at most 6 pictures")


INTEGERS = """import numpy as np, boundaries as bd
pay = [19000, 76000, 150000]
a, y = np.array(pay), bd.datasets.six_points()[1]
print(repr(a**2), np.asarray(pay) @ pay, np.square(pay), np.dot(pay, pay), np.power(150000, 2))
print(np.arange(150000, 150002) ** 2, np.arange(100000).sum(), np.prod(range(1, 20)))
print((a * 1e5).astype(int), np.array([3e9], dtype=int), np.zeros(1, int) + 2**40, np.int_(7) ** 20)
print(np.full(1, 150000) ** 2, np.r_[150000, 1] ** 2, (a > 0) * 150000 * 150000, y * 10**12)
print(np.cumprod(pay), np.polyval([1, 0, 0], 150000), np.where(a > 0, 99999, 0) ** 2)
print(np.sum(np.ones(50000) > 0) ** 2, np.unique(a, return_counts=True)[1] * 2**35)
print(np.add.reduceat(a, [0, 2]), np.bincount(y), a[np.argsort(-a)], np.repeat(a, [1, 0, 2]))
print(np.array(pay, np.int32) ** 2, np.uint8([250]) + 10, np.ones([1, 2]), a.dtype, a / 10**20)
print(a.dtype == int, np.int_ is np.int64, np.array([3e9]).astype("int"), np.mean(pay))
np.random.seed(1)
np.random.shuffle(pay)
print(pay, np.random.randint(10**10), np.random.default_rng(0).permutation(3) * 2**40)
print(np.dtype(int), np.iinfo(int).max)
total = 0
total += a[0] > 0
total *= 2**40
print(total)"""


@on_the_phone
def test_integers_are_as_wide_as_on_a_laptop(phone):
    box = phone.locator(".snippet:has(.editor)").first
    here = subprocess.check_output([sys.executable, "-c", INTEGERS], text=True)
    assert "22500000000" in here and run(box, INTEGERS).text_content() == here


@pytest.mark.parametrize("flag", ["--jitless", "--wasm-max-mem-pages=100"])
def test_where_python_cannot_start_the_page_says_so(browser, address, flag):
    flags = [*QUIET, f"--js-flags={flag}"]
    with browser.browser_type.launch(executable_path=CHROMIUM, args=flags) as limited:
        page = limited.new_page()
        page.goto(address + LESSON)
        feedback = run(page.locator(".exercise"), SOLUTION)
        expect(feedback).to_contain_text("Python cannot start in this browser")
        assert page.request.get(feedback.get_by_role("link").evaluate("link => link.href")).ok


def test_an_editor_that_was_cut_short_says_so(visit, address):
    page = visit("reference/credits/", watch=False)
    page.route("**/python/editor*.js", lambda route: route.abort())
    page.goto(address + LESSON)
    expect(page.locator(".exercise")).to_contain_text("could not be downloaded")
    expect(page.locator(".quiz .unloaded")).to_have_count(0)


def test_an_endless_loop_can_be_stopped_and_stops_by_itself(visit):
    box = visit(LESSON, watch=False).locator(".exercise")
    box.get_by_role("textbox").fill("print('begun')\nwhile True: pass")
    box.get_by_role("textbox").press("Control+Enter")
    expect(box.get_by_role("status")).to_contain_text("begun")
    box.get_by_role("button", name="Stop").click()
    expect(box.get_by_role("status")).to_contain_text("Stopped.")
    box.page.clock.install()
    box.get_by_role("textbox").fill("while True: print('again')")
    box.get_by_role("button", name="Run", exact=True).click()
    expect(box.get_by_role("status")).to_contain_text("again")
    box.page.clock.fast_forward(10_000)
    expect(box.get_by_role("status")).to_contain_text("Stopped after 10 seconds")
    expect(run(box, SOLUTION)).to_contain_text("Right.")


def test_a_failed_download_says_so_and_can_be_retried(visit):
    page = visit(LESSON, watch=False)
    for part in ["worker-", "pyodide.asm.wasm", "pyodide.asm.mjs"]:
        page.context.route(f"**/{part}*", lambda route: route.abort())
        expect(run(page.locator(".exercise"), SOLUTION)).to_contain_text("could not be downloaded")
        page.context.unroute_all()
    held = []  # until the bar has been seen: a local download can end within a frame
    page.context.route("**/packages.xz", lambda route: held.append(route))
    with page.context.expect_event("request", lambda request: "packages.xz" in request.url):
        page.get_by_role("button", name="Run", exact=True).click()
    expect(page.get_by_role("progressbar", name="Download")).to_be_visible()
    page.context.unroute_all()  # which lets the held request go on
    expect(page.locator(".exercise .feedback")).to_contain_text("Right.")


def test_a_slow_start_is_not_blamed_on_the_connection(visit):
    """The real worker downloads everything, and then its interpreter takes minutes to start."""
    page = visit(LESSON)
    slow = "export const loadPyodide = () => new Promise(() => {})"
    page.context.route(
        "**/pyodide.mjs", lambda r: r.fulfill(body=slow, content_type="text/javascript")
    )
    page.evaluate("""() => {
      window.limits = new Set();
      const [set, clear] = [setTimeout, clearTimeout];
      window.setTimeout = (call, wait, ...rest) => {
        const id = set(call, wait, ...rest);
        if (wait >= 10000) limits.add(id);
        return id;
      };
      window.clearTimeout = id => { if (limits.delete(id)) window.cleared = true; clear(id); };
    }""")
    page.locator(".exercise [name=run]").click()
    page.wait_for_function("window.cleared && limits.size === 0")
    expect(page.locator(".exercise .feedback")).to_have_text("Starting Python…")
    page.locator(".exercise [name=stop]").click()
    expect(page.locator(".exercise .feedback")).to_have_text("Stopped.")


def test_on_a_phone_the_editor_highlights_and_keeps_indents_and_names_no_keys(visit):
    page = visit("lessons/thresholds/", 360, has_touch=True, is_mobile=True)
    box = page.locator(".exercise .prism-code-editor")
    expect(box.locator(".keyword").first).to_have_css("color", "rgb(0, 104, 168)")
    heights = box.locator(".pce-line").evaluate_all("all => all.map(line => line.offsetHeight)")
    assert max(heights) < 1.5 * min(heights)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    expect(page.locator(".exercise").get_by_text("Ctrl+Enter")).to_be_hidden()
    expect(visit(LESSON).locator(".exercise").get_by_text("Ctrl+Enter")).to_be_visible()


def test_code_and_solved_marks_survive_a_reload_and_reset_can_be_undone(visit):
    page = visit(LESSON)
    box = page.locator(".exercise")
    starter = box.get_by_role("textbox").input_value()
    run(box, SOLUTION)
    expect(box.locator(".solved")).to_have_text("✓ Solved")
    expect(run(box, "w, b = [1, -1], -0.5")).to_contain_text("0 of 6")
    expect(box.locator(".solved")).to_have_text("✓ Solved earlier")
    page.add_init_script(NO_PYTHON)
    box.get_by_role("textbox").fill(SOLUTION)
    page.reload()
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)
    expect(box.get_by_text("Solved")).to_be_visible()
    box.get_by_role("button", name="Reset", exact=True).click()
    expect(box.get_by_role("textbox")).to_have_value(starter)
    box.get_by_role("button", name="Reset", exact=True).click()
    page.reload()
    box.get_by_role("button", name="Undo reset").click()
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)
    box.get_by_role("button", name="Reset", exact=True).click()
    page.reload()
    expect(box.get_by_role("textbox")).to_have_value(starter)
    box.get_by_role("textbox").fill("second try")
    for code in (SOLUTION, "second try"):
        box.get_by_role("button", name="Swap with earlier code").click()
        expect(box.get_by_role("textbox")).to_have_value(code)


def test_no_run_of_resets_loses_an_answer(visit):
    box = visit(LESSON, python=False).locator(".exercise")
    for code in (SOLUTION, "x"):
        box.get_by_role("textbox").fill(code)
        box.get_by_role("button", name="Reset", exact=True).click()
    box.page.reload()
    box.get_by_role("button", name="My other version").click()
    expect(box.get_by_role("textbox")).to_have_value(SOLUTION)


def test_two_tabs_stay_in_step(visit, address):
    first = visit(LESSON)
    first.evaluate(NO_PYTHON)
    second = first.context.new_page()
    second.goto(address + LESSON)
    run(second.locator(".exercise"), SOLUTION)
    editor = first.locator(".exercise textarea")
    expect(editor).to_have_value(SOLUTION)
    editor.press("End")
    editor.press("1")
    expect(second.locator(".exercise textarea")).to_have_value(SOLUTION + "1")
    for page in (first, second):
        page.reload()
        expect(page.locator(".exercise textarea")).to_have_value(SOLUTION + "1")
        expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()


def test_two_copies_on_one_host_keep_their_work_apart(browser, site, tmp_path):
    for name in ("one", "two"):
        (tmp_path / name).symlink_to(site)
    with served(tmp_path) as url, browser.new_context() as context:
        context.add_init_script(NO_PYTHON)
        page = context.new_page()
        editor = page.locator(".exercise textarea")
        page.goto(f"{url}one/{LESSON}")
        page.evaluate(STORE, [NAME, json.dumps({"v": 1, "code": "old", "solved": True})])
        page.reload()
        editor.fill("mine")
        for name, code in [("two", "old"), ("one", "mine")]:
            page.goto(f"{url}{name}/{LESSON}")
            expect(editor).to_have_value(code)
            expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()


def test_work_stored_in_format_2_opens(visit):
    page = visit(LESSON)
    page.evaluate(STORE, [f"/course/:code:{NAME}", '{"v": 2, "code": null, "discarded": "é"}'])
    page.evaluate(STORE, [f"/course/:solved:{NAME}", '{"v": 2}'])
    page.reload()
    page.get_by_role("button", name="Undo reset").click()
    expect(page.locator(".exercise textarea")).to_have_value("é")
    expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()


def test_work_stored_in_format_1_opens_and_damaged_work_does_no_harm(visit):
    page = visit(LESSON)
    page.evaluate(STORE, [NAME, json.dumps({"v": 1, "code": "é = '</textarea>'", "solved": True})])
    page.evaluate(
        STORE, ["straight-boundaries/scores.py", '{"v": 1, "code": "x", "solved": false}']
    )
    page.evaluate(STORE, ["straight-boundaries/answers.py", "{damaged"])
    page.reload()
    expect(page.locator(".exercise textarea")).to_have_value("é = '</textarea>'")
    expect(page.locator(".exercise").get_by_text("Solved")).to_be_visible()
    expect(page.locator(".snippet textarea:visible")).to_have_value("x")


def test_a_browser_that_cannot_save_says_so(visit):
    page = visit(LESSON, python=False)
    page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    page.locator(".exercise textarea").fill("x")
    expect(page.locator(".exercise")).to_contain_text("not saving your work")


def test_the_editor_indents_and_traps_no_keyboard(visit):
    page = visit(LESSON, python=False)
    editor, button = page.locator(".exercise textarea"), page.locator(".exercise [name=run]")
    editor.press("Tab")
    expect(button).to_be_focused()
    editor.fill("")
    editor.press_sequentially("if a:\nb\n")
    for key in ["Shift+Tab", "c", "Enter", "Tab", "d"]:
        page.keyboard.press(key)
    expect(editor).to_have_value("if a:\n    b\nc\n    d")
    for key in ["Control+a", "Tab", "Escape", "Tab"]:
        page.keyboard.press(key)
    expect(editor).to_have_value("    if a:\n        b\n    c\n        d")
    expect(button).to_be_focused()
