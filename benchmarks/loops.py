"""What integers of 64 bits cost a beginner's loops, in the page."""

from collections.abc import Iterator

from playwright.sync_api import Browser, Locator, Route

from benchmarks.common import Row

LOOPS = {
    "plain arithmetic": "for i in range(1_000_000): total += i * i",
    "`np.exp` of one number": "for i in range(200_000): total += np.exp(-i / 1e5)",
    "entries of an array": "for i in range(50_000): total += X[i % 9, 1] * 2 + np.sum(X[0])",
}
TIMED = """import time, numpy as np
X, total, start = np.ones((9, 2)), 0, time.perf_counter()
{}
print(1000 * (time.perf_counter() - start))"""
AS_IT_COMES = "grader.integers.NARROW = grader.integers.WIDE"  # so that nothing is rewritten


def measure(browser: Browser, url: str) -> Iterator[Row]:
    boxes = [_editor(browser, url, is_widened) for is_widened in (True, False)]
    for name, loop in LOOPS.items():
        rounds = [[_time(box, loop) for box in boxes] for _ in range(5)]
        ours, plain = map(min, zip(*rounds, strict=True))
        times = f"{ours:.0f} ms", f"with 32 bits, {plain:.0f} ms"
        yield Row(f"A loop of {name}", *times, ours / plain, "at most 1.5", ours <= 1.5 * plain)


def _editor(browser: Browser, url: str, is_widened: bool) -> Locator:
    def unwidened(route: Route) -> None:
        before, found, after = route.fetch().text().partition("grader.page.install()")
        assert found
        route.fulfill(body=before + AS_IT_COMES + after, content_type="text/javascript")

    page = browser.new_page()
    if not is_widened:
        page.context.route("**/python/worker-*.js", unwidened)
    page.goto(f"{url}lessons/sigmoid/")
    return page.locator(".exercise")


def _time(box: Locator, loop: str) -> float:
    box.get_by_role("textbox").fill(TIMED.format(loop))
    box.locator("[name=run]").click()
    box.locator(".verdict").wait_for()
    return float(box.locator(".feedback pre").inner_text())
