import pytest
from playwright.sync_api import expect

from tests.browser.controls import NO_PYTHON
from tests.serving import CHROMIUM, NO_CHROMIUM, chromium, served
from tests.support import unavailable

expect.set_options(timeout=60_000)  # only a failing test waits so long


@pytest.fixture(scope="package")
def browser():
    if not CHROMIUM:
        unavailable(NO_CHROMIUM)
    with chromium() as running:
        yield running


@pytest.fixture(scope="package")
def address(site):
    with served(site) as url:
        yield url


@pytest.fixture
def visit(browser, address):
    """Opens a page in a fresh browser. A console error or a bad request fails the test."""
    contexts, faults = [], []

    def open_page(path, width=1280, watch=True, python=True, **options):
        context = browser.new_context(viewport={"width": width, "height": 900}, **options)
        context.set_default_timeout(60_000)
        contexts.append(context)
        if not python:
            context.add_init_script(NO_PYTHON)
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        context.on(
            "request", lambda r: r.url.startswith((address, "data:")) or faults.append(r.url)
        )
        if watch:
            page.on("console", lambda line: line.type == "error" and faults.append(line.text))
            page.on("requestfailed", lambda r: "ABORTED" in r.failure or faults.append(r.url))
            context.on("response", lambda r: r.ok or faults.append(f"{r.status} {r.url}"))
        page.goto(address + path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
