"""Running Python in the page."""

import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.controls import NO_PYTHON
from tests.serving import CHROMIUM, QUIET, served
from tests.support import DOCS, LABS, LESSONS, soup, tree, url_of

LESSON, NAME = "lessons/straight-boundaries/", "straight-boundaries/split_points"
STORE = "([name, text]) => localStorage.setItem('decision-boundaries:' + name, text)"
COLAB = re.compile(f"/github/OWNER/source/blob/notebooks/{LESSON}straight-boundaries.ipynb$")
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


# With each exercise's solution typed in, press Run in each editor from the top of the page.
RUN_EACH = """async () => {
  const reports = [];
  for (const editor of document.querySelectorAll('.editor')) {
    const box = editor.querySelector('textarea');
    if (editor.dataset.solution) {
      box.value = editor.dataset.solution;
      box.dispatchEvent(new InputEvent('input', {bubbles: true}));
    }
    editor.querySelector('[name=run]').click();
    await new Promise(done => editor.addEventListener('ran', done));
    const all = selector => [...editor.querySelectorAll(`.feedback ${selector}`)];
    const text = selector => all(selector).map(part => part.textContent).join('');
    reports.push([text('.verdict') + text('.earlier'), text('pre'), all('svg.plot').length]);
  }
  return reports;
}"""


def check(editors, reports):
    """Each exercise is right, and other code prints and draws what its page shows."""
    for editor, (said, printed, pictures) in zip(editors, reports, strict=True):
        if checks := editor.get("data-checks"):
            assert re.fullmatch(r"Right. All \d+ checks passed.", said), editor["data-name"]
            assert pictures == ("def picture" in checks), editor["data-name"]
        else:
            built = editor.find_parent(class_="snippet")
            shown = "", built.samp.text if built.samp else "", len(built.select("img.only-light"))
            assert (said, printed.rstrip(), pictures) == shown, editor["data-name"]


def test_each_solution_passes_and_each_snippet_shows_what_its_page_does(visit, site, address):
    """One Python runs them all, on one page. The stored answers are marked in tests/course."""
    pages = [soup(site / url_of(page)) for page in [*LESSONS, DOCS / "plot-clinic.md"]]
    editors = [editor for page in pages for editor in page.select(".editor")]
    page = visit("reference/credits/")
    html = (site / LESSON / "index.html").read_text("utf-8")
    inside = re.search(r"(?s)<article.*?>(.*)</article>", html)[1]
    html = re.sub(
        r"<script[^>]*/explorers/.*", "", html.replace(inside, "".join(map(str, editors)))
    )
    page.route(address + LESSON, lambda route: route.fulfill(body=html, content_type="text/html"))
    page.goto(address + LESSON)
    check(editors, page.evaluate(RUN_EACH))


@pytest.mark.parametrize("lab", [p for p in LABS if tree(p).blocks("exercise")], ids=url_of)
def test_a_lab_runs_in_the_page_from_top_to_bottom(visit, site, lab):
    editors = soup(site / url_of(lab)).select(".editor")
    assert any(not editor.has_attr("data-checks") for editor in editors)
    check(editors, visit(url_of(lab)).evaluate(RUN_EACH))


def test_from_a_readers_own_file_to_their_own_script(visit, tmp_path):
    page = visit("labs/from-scratch/", 360)
    sigmoid, cost, fit = (
        page.locator(f".editor[data-name$='{name}']")
        for name in ("/array_sigmoid", "/mean_cost", "#fit-a-line-1")
    )
    feedback = run(cost, cost.get_attribute("data-solution"))
    expect(feedback.locator(".verdict")).to_contain_text("Right.")
    expect(feedback.locator(".earlier")).to_contain_text("Exercise 2 is not solved yet")
    feedback.get_by_role("link", name="Exercise 2").click()
    expect(sigmoid).to_be_in_viewport()
    mine = "def sigmoid(z):\n    return np.e**z / (np.e**z + 1)  # mine"
    expect(run(sigmoid, mine)).to_contain_text("Right.")
    expect(run(cost).locator(".earlier")).to_have_count(0)

    fit.get_by_role("button", name="Edit and run").click()
    code = fit.get_by_role("textbox").input_value().replace("bills.csv", "my marks é.txt")
    expect(run(fit, code)).to_contain_text("The page has no such file.")
    (file := tmp_path / "my marks é.txt").write_bytes(b"1,1,0\r\n2,1,1\r\n3,2,0\r\n2,3,1\r\n")
    (large := tmp_path / "large.csv").write_bytes(b"0" * 10_000_001)
    for path, said in [(large, "larger than 10 MB"), (file, "can now read")]:
        with page.expect_file_chooser() as chooser:
            fit.get_by_role("button", name="Add a file").click()
        chooser.value.set_files(path)
        expect(fit.locator(".feedback")).to_contain_text(said)
    printed = run(fit).locator("pre").text_content()
    assert "dw = [ 0.    -0.125]" in printed
    expect(fit.locator("~ .printed")).to_be_hidden()

    with page.expect_download() as download:
        page.locator(".script [name=save]").click()
    expect(page.locator(".script .earlier").first).to_contain_text("Exercise 1 is not solved yet")
    assert mine in Path(download.value.path()).read_text("utf-8")
    shutil.copy(DOCS / "labs/loaves.csv", tmp_path)
    command, plain = [sys.executable, download.value.path()], os.environ | {"MPLBACKEND": "agg"}
    assert subprocess.check_output(command, cwd=tmp_path, env=plain, text=True).startswith(printed)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    fit.get_by_role("button", name="Reset", exact=True).click()
    expect(fit.locator("~ .printed")).to_be_visible()


def test_tabs_work_with_no_javascript_and_all_print(visit):
    page = visit("labs/from-scratch/", java_script_enabled=False)
    tabs = page.locator(".tabs").first
    first, second = tabs.locator(".tab").all()
    expect(second).to_be_hidden()
    tabs.locator("> label").last.click()
    expect(second).to_be_visible()
    page.keyboard.press("ArrowLeft")
    expect(first).to_be_visible()
    expect(second).to_be_hidden()
    page.emulate_media(media="print")
    expect(tabs.locator("> :is(label, .tab):visible")).to_have_count(4)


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
    for code in ("import matplotlib.pyplot as plt\nplt.plot([1])", "import matplotlib.colors"):
        expect(feedback := run(box, code)).to_contain_text("The page has no Matplotlib")
        expect(feedback.get_by_role("link", name="Open in Colab")).to_have_attribute("href", COLAB)
    expect(run(box, "exit()")).to_contain_text("SystemExit")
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
    expect(run(box, points + "ax.grid()")).to_contain_text("Open in Colab")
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
print(total)
from functools import reduce
print(list(map(np.square, [100000])), np.poly1d([1, 0, 0])(100000))
print(reduce(np.multiply, range(1, 16)))
print(a.dtype in (int, float), np.where(a > 2e4, "int", "no"), (y > 0) * 10**10)
np.random.seed(2)
print(np.random.binomial(y * 5, 0.5), np.random.default_rng(0).binomial(y * 5, 0.5))
print((y > 0).sum() ** 30, y.argmax() * 2**40, np.array([2**63]), np.array([2**70]), 2 ** y[:4])
print(np.random.RandomState(0).randint(9, size=2) * 2**40, np.random.choice(5, 2) ** 20, -y // 2)
print(np.add.accumulate(y > 0) * 2**40, np.add(y, 1, dtype=int) * 2**40, np.array(1) << 40)
print(np.take(a, y), np.delete(a, y[:1]), np.zeros(y.sum()), np.eye(2, dtype=int)[y][0])
print(np.roll(y, y.sum()), np.split(y, [2]), np.digitize([1.5], [1, 2]), np.tile(y, 2))"""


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
        expect(feedback.get_by_role("link")).to_have_attribute("href", COLAB)


def test_an_editor_that_was_cut_short_says_so(visit, address):
    page = visit("reference/credits/", watch=False)
    page.route("**/python/editor*.js", lambda route: route.abort())
    page.goto(address + LESSON)
    expect(page.locator(".exercise")).to_contain_text("could not be downloaded")
    expect(page.locator(".quiz .unloaded")).to_have_count(0)


def test_a_long_run_is_asked_about_and_can_be_stopped(visit):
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
    expect(box.get_by_role("status")).to_contain_text("Still running after 10 seconds")
    box.page.clock.fast_forward(600_000)
    box.get_by_role("button", name="End it").click()
    expect(box.get_by_role("status")).to_contain_text("Stopped.")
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
    expect(box.locator("textarea")).to_have_css("font-size", "16px")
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
