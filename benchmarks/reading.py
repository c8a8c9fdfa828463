"""What a reader downloads, and how quickly the page answers."""

import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import numpy as np
import pandas as pd
from playwright.sync_api import Browser, Page

from benchmarks import loops
from benchmarks.common import BUILD, QUIET, Row
from tests.serving import CHROMIUM, NO_CHROMIUM, ROOT, chromium, served

KATEX = "katex@0.16.22"
STOCK = """\
site_name: Stock
theme: {name: material, font: false}
markdown_extensions: [pymdownx.arithmatex: {generic: true}]
extra_css: [package/dist/katex.min.css]
extra_javascript: [package/dist/katex.min.js, package/dist/contrib/auto-render.min.js, start.js]
"""
EQUATIONS = r"""
$$g(z) = \frac{1}{1 + e^{-z}}$$

$$z = \mathbf{w} \cdot \mathbf{x} + b \ge \ln\left(\frac{t}{1 - t}\right)$$
"""
READ_TO_THE_END = """async () => {
  let shift = 0;
  new PerformanceObserver(list => list.getEntries().forEach(entry => shift += entry.value))
    .observe({type: 'layout-shift', buffered: true});
  for (let y = 0; y < document.body.scrollHeight; y += 600) {
    scrollTo(0, y);
    await new Promise(resume => setTimeout(resume, 60));
  }
  return shift;
}"""
# From the slider's event to the end of the frame that shows it.
MOVE_A_SLIDER = """async slider => {
  slider.scrollIntoView({block: 'end'});
  const times = [];
  for (let i = 0; i < 30; i++) {
    await new Promise(requestAnimationFrame);
    const start = performance.now();
    slider.stepUp(i % 2 ? 1 : -1);
    slider.dispatchEvent(new Event('input', {bubbles: true}));
    await new Promise(resume => setTimeout(resume));
    times.push(performance.now() - start);
  }
  return times;
}"""
NOTE_WHEN_LIVE = """new MutationObserver(() => {
  if (document.querySelector('.explorer')?.matches('.live')) window.live ??= performance.now();
}).observe(document, {subtree: true, attributeFilter: ['class']})"""
PAINTED_AND_LIVE = """() => {
  const [paint] = performance.getEntriesByName('first-contentful-paint');
  return paint && window.live && [paint.startTime, window.live];
}"""
PRESS_RUN = """box => new Promise(resolve => {
  const start = performance.now();
  box.querySelector('[name=run]').click();
  new MutationObserver(() => box.querySelector('.verdict') && resolve(performance.now() - start))
    .observe(box, {childList: true, subtree: true});
})"""


def measure() -> Iterator[Row]:
    if not CHROMIUM:
        sys.exit(NO_CHROMIUM)
    sizes: dict[str, int] = {}
    with TemporaryDirectory() as folder, chromium() as browser:
        with served(stock_site(Path(folder)), sizes) as url:
            stock, _ = first_visit(browser, url, sizes, "search_index", "workers/search")
        site = Path(folder, "ours")
        subprocess.run([*BUILD, "-d", site], cwd=ROOT, env=QUIET, check=True, capture_output=True)
        pages = [
            f"{p.parent.name}/{p.name}/" for k in ("lessons", "labs") for p in site.glob(f"{k}/*/")
        ]
        with served(site, sizes) as url:
            weights, shifts = zip(
                *(first_visit(browser, url + p, sizes) for p in pages), strict=True
            )
            ours, baseline = (
                f"{min(weights):.0f} to {max(weights):.0f} kB",
                f"KaTeX, {stock:.0f} kB",
            )
            yield Row(
                "First visit to a page",
                ours,
                baseline,
                max(weights) / stock,
                "at most 150 kB",
                max(weights) <= 150,
            )
            yield Row(
                "Its layout shift", f"{max(shifts):.3f}", "", None, "under 0.02", max(shifts) < 0.02
            )
            yield first_explorer(browser, [url + p for p in ["", *pages] if "labs" not in p])
            page = browser.new_page()
            yield from sliders(page, url, pages)
            for columns in [(2, 0), (20, 8), (60, 0)]:
                with browser.new_page() as fresh:  # as a tab keeps its table
                    yield own_table(fresh, url, *columns)
            yield from running(page, url, sizes)
            yield from loops.measure(browser, url)


def stock_site(folder: Path) -> Path:
    """Material as it comes, with KaTeX, two equations and no figure."""
    (docs := folder / "docs").mkdir()
    packed = subprocess.check_output(["npm", "pack", "--silent", KATEX], cwd=folder, text=True)
    subprocess.run(
        ["tar", "xf", packed.strip(), "-C", docs, "package/dist"], cwd=folder, check=True
    )
    (folder / "mkdocs.yml").write_text(STOCK)
    (docs / "index.md").write_text(EQUATIONS)
    (docs / "start.js").write_text("renderMathInElement(document.body)")
    subprocess.run(BUILD, cwd=folder, env=QUIET, check=True, capture_output=True)
    return folder / "site"


def first_visit(
    browser: Browser, url: str, sizes: dict[str, int], *late: str
) -> tuple[float, float]:
    """The kB sent to a phone with an empty cache, with every fold open, and the layout shift."""
    sizes.clear()
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        page = context.new_page()
        slow = {
            "offline": False,
            "latency": 100,
            "downloadThroughput": 500_000,
            "uploadThroughput": -1,
        }
        context.new_cdp_session(page).send("Network.emulateNetworkConditions", slow)
        page.goto(url)
        shift = page.evaluate(READ_TO_THE_END)
        page.evaluate("document.querySelectorAll('details').forEach(fold => fold.open = true)")
        page.evaluate(READ_TO_THE_END)
        while not all(part in " ".join(sizes) for part in late):
            page.wait_for_timeout(100)
        page.wait_for_timeout(500)
    return sum(sizes.values()) / 1000, shift


def first_explorer(browser: Browser, urls: list[str]) -> Row:
    """The page on which the wait from the first paint is longest, each by its median of three."""
    link = {"offline": False, "latency": 150, "downloadThroughput": 200_000, "uploadThroughput": -1}

    def visit(url: str) -> list[float]:
        with browser.new_context(viewport={"width": 360, "height": 740}) as context:
            page = context.new_page()
            context.new_cdp_session(page).send("Network.emulateNetworkConditions", link)
            page.add_init_script(NOTE_WHEN_LIVE)
            page.goto(url)
            return list(page.wait_for_function(PAINTED_AND_LIVE).json_value())

    times = [np.median([visit(url) for _ in range(3)], axis=0) / 1000 for url in urls]
    paint, live = max(times, key=lambda pair: pair[1] / pair[0])
    ours, baseline = f"{live:.2f} s", f"the first paint, {paint:.2f} s"
    what, ratio = "The first explorer is live", live / paint
    return Row(what, ours, baseline, ratio, "at most 1.5 times that", ratio <= 1.5)


def sliders(page: Page, url: str, pages: list[str]) -> Iterator[Row]:
    times = []
    for path in pages:
        page.goto(url + path)
        times += [median(s.evaluate(MOVE_A_SLIDER)) for s in page.get_by_role("slider").all()]
    yield Row(
        "The slowest slider", f"{max(times):.1f} ms", "", None, "at most 16 ms", max(times) <= 16
    )

    page.goto(url + "playground/")
    customers = page.locator(".explorer script").evaluate("s => JSON.parse(s.text).sets.customers")
    points = ";".join(f"{x1},{x2},{label},0" for x1, x2, label, _ in customers["points"])
    times = []
    for l2 in (1e-6, 1):  # the slider also visits the stop below each
        page.goto(
            f"{url}playground/#v=1&data=customers&degree=6&l2={l2}&t=0.5&points={points}&n=400"
        )
        page.get_by_text("of 400").wait_for()
        times.append(median(page.get_by_role("slider", name="penalty").evaluate(MOVE_A_SLIDER)))
    what = "Refit and redraw, degree 6, 400 points"
    yield Row(what, f"{max(times):.0f} ms", "", None, "at most 50 ms", max(times) <= 50)


def own_table(page: Page, url: str, numbers: int, categories: int) -> Row:
    """Each category has six values, and so five terms."""
    random = np.random.default_rng(0)
    X = random.normal(size=(10_000, numbers))
    words = random.choice(["north", "south", "east", "west", "hill", "coast"], (10_000, categories))
    z = X @ random.normal(size=numbers) / numbers**0.5 + (words == "hill").sum(axis=1)
    table = pd.DataFrame(X.round(4)).join(pd.DataFrame(words).add_prefix("w")).add_prefix("x")
    file = ROOT / ".cache/table.csv"  # as bytes, Playwright would spend the page's time decoding it
    table.assign(label=z > random.logistic(size=10_000)).to_csv(file, index=False)
    page.goto(url + "playground/")
    page.get_by_role("button", name="Use your own").click()
    page.get_by_role("dialog").wait_for()
    start = perf_counter()
    page.get_by_label("Open a CSV file").set_input_files(file)
    if categories:  # of which any might be the label, so it asks
        page.get_by_role("combobox", name="Label", exact=True).select_option(label="label")
    page.get_by_role("button", name="Draw it").click()
    page.evaluate("new Promise(drawn => requestAnimationFrame(() => setTimeout(drawn)))")
    seconds, terms = perf_counter() - start, numbers + 5 * categories
    page.get_by_text(re.compile("% of 750[012]")).wait_for()
    title = f"Opening and fitting 10,000 rows: {terms} terms from {numbers + categories} columns"
    return Row(title, f"{seconds:.2f} s", "", None, "under 1 s", seconds < 1)


def running(page: Page, url: str, sizes: dict[str, int]) -> Iterator[Row]:
    firsts, seconds, download = [], [], 0.0
    for lesson in sorted((ROOT / "docs/lessons").glob("*.md")):
        page.goto(f"{url}lessons/{lesson.stem}/")
        for box in page.locator(".exercise").all()[:1]:
            sizes.clear()
            firsts.append(box.evaluate(PRESS_RUN))
            download = download or sum(sizes.values()) / 1e6
            seconds.append(box.evaluate(PRESS_RUN))
    ours = f"{download:.1f} MB, then {median(firsts) / 1000:.1f} s to start"
    yield Row("First Run", ours, "", None, "at most 7.5 MB", download <= 7.5)
    yield Row(
        "The slowest second Run",
        f"{max(seconds):.0f} ms",
        "",
        None,
        "at most 300 ms",
        max(seconds) <= 300,
    )
