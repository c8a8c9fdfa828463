"""The course saved for offline, with its server stopped, and across two releases."""

import json
import re
import shutil
from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from lessonkit.overview import offline
from tests.browser.test_site import LOAD_FIGURES
from tests.serving import served

pytestmark = pytest.mark.usefixtures("runtime")

LESSON = "lessons/straight-boundaries/"
INSTALLED = """async () =>
  [(await navigator.serviceWorker.getRegistrations()).length, (await caches.keys()).length]"""


class Host:
    """A server that can be stopped and started again at one address, with another release."""

    def __init__(self, context):
        self.context, self.running, self.port = context, ExitStack(), 0
        self.page = context.new_page()

    def start(self, site):
        self.sent = {}
        self.url = self.running.enter_context(served(site, self.sent, self.port))
        self.port = int(re.search(r":(\d+)", self.url)[1])

    def stop(self):
        self.running.close()
        self.context.new_cdp_session(self.page).send("Network.clearBrowserCache")

    def save(self, said="The course is saved here"):
        self.page.get_by_role("button", name="Save for offline").click()
        expect(self.page.get_by_role("button", name="Stop")).to_be_hidden()
        expect(self.page.locator("#offline-said")).to_contain_text(said)


@pytest.fixture
def host(browser):
    with browser.new_context(viewport={"width": 360, "height": 740}) as context:
        made, faults = Host(context), []
        made.page.on("pageerror", lambda error: faults.append(error))
        with made.running:
            yield made
    assert faults == []


def next_release(site, folder):
    """The site with one script and one sentence changed, as a build would publish it."""
    shutil.copytree(site, folder)
    (quiz,) = folder.glob("assets/web/questions/quiz-*.js")
    quiz.write_text(quiz.read_text("utf-8") + "window.isNew = true;", "utf-8")
    renamed = {
        old.name: old.rename(old.with_name(old.name[:-11] + "NEXT2345.js")).name
        for name in ("questions/quiz", "python/worker", "ranking")
        for old in list(folder.glob(f"assets/web/{name}-*.js"))
    }
    edition = json.loads((site / offline.PATH).read_text())["edition"]
    renamed |= {edition: "next", "</h1>": "</h1><p>A new sentence.</p>"}
    for file in (each for each in folder.rglob("*") if each.suffix in (".html", ".js")):
        text = re.sub("|".join(renamed), lambda old: renamed[old[0]], file.read_text("utf-8"))
        file.write_text(text, "utf-8")
    (folder / offline.PATH).write_bytes(offline.listed(folder, "next"))
    return folder


def test_from_a_cut_download_to_a_journey_with_no_network(host, site):
    page = host.page
    host.start(site)
    page.goto(host.url + "progress/")
    expect(page.locator("#offline-said")).to_contain_text(
        re.compile(r"about \d\.\d MB to download")
    )
    assert page.evaluate(INSTALLED) == [0, 0]
    page.get_by_label("With Python").check()

    page.route("**/lessons/sigmoid/", lambda route: route.fulfill(body="half a pa"))
    host.save("The download was cut. Press again to go on. Part of the course is saved.")
    page.unroute_all()
    assert page.evaluate(INSTALLED) == [0, 1]
    page.reload()
    expect(page.locator("#offline-said")).to_contain_text("The rest is about 0.1 MB")
    expect(page.get_by_label("With Python")).to_be_checked()
    host.sent.clear()
    host.save()
    assert "/course/lessons/sigmoid/" in host.sent and len(host.sent) < 5
    expect(page.get_by_role("button", name="Save for offline")).to_be_focused()
    page.get_by_label("With Python").uncheck()
    expect(page.locator("#offline-said")).to_contain_text("To remove Python")

    host.stop()
    page.goto(host.url + LESSON)
    page.get_by_role("button", name="Dark theme").click()
    page.evaluate(LOAD_FIGURES)
    expect(page.locator(".explorer:not(.live), .explorer.no-js")).to_have_count(0)
    page.locator(".exercise textarea").fill("w, b = [-1, 1], 0.5")
    page.locator(".exercise [name=run]").click()
    expect(page.locator(".exercise .feedback")).to_contain_text("Right.")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("textbox", name="Search").fill("sensitivity")
    page.keyboard.press("Enter")
    expect(page.locator("mark").first).to_be_visible()
    page.goto(host.url + "review")
    page.get_by_role("button", name="Deal ten").click()
    expect(page.locator(".review form.live")).to_be_visible()

    page.goto(host.url + "progress/")
    page.get_by_role("button", name="Remove the saved copy").click()
    expect(page.locator("#offline-said")).to_contain_text("is gone")
    assert page.evaluate(INSTALLED) == [0, 0]
    expect(page.locator("#so-far")).to_contain_text("done 1 of")


def test_a_page_and_its_scripts_are_always_of_one_release(host, site, tmp_path):
    page = host.page

    def is_new():
        page.goto(host.url + LESSON)
        expect(page.locator(".quiz.live").first).to_be_visible()
        words = "A new sentence." in page.locator("article").inner_text()
        assert words == bool(page.evaluate("window.isNew"))
        return words

    host.start(site)
    page.goto(host.url + "progress/")
    host.save()
    assert not is_new() and not [path for path in host.sent if path.endswith((".wasm", ".xz"))]
    host.running.close()  # and the browser's own cache still holds the old files
    host.start(newer := next_release(site, tmp_path / "next"))
    assert is_new()
    host.stop()
    assert not is_new()

    host.start(newer)
    page.goto(host.url + "progress/")
    expect(page.locator("#offline-said")).to_contain_text("To bring it up to date")
    host.save()
    assert not [path for path in host.sent if "/figures/" in path]
    host.stop()
    assert is_new()


def test_the_saved_course_answers_whenever_the_host_does_not(host, site, tmp_path):
    page = host.page
    host.start(site)
    page.route(
        "**/lessons/*/",
        lambda r: r.fulfill(body=r.fetch().text() + "<!-- hosted -->", content_type="text/html"),
    )
    page.goto(host.url + "progress/")
    page.get_by_label("With Python").check()
    host.save()
    page.unroute_all()
    page.once("dialog", lambda question: question.accept())
    with page.expect_navigation():
        page.get_by_role("button", name="Clear my work").click()
    expect(page.get_by_label("With Python")).to_be_checked()

    host.stop()
    host.start(tmp_path)  # which has no page, and so answers 404
    page.goto(host.url + LESSON)
    expect(page.locator(".explorer:not(.live), .explorer.no-js")).to_have_count(0)

    host.stop()
    host.start(next_release(site, tmp_path / "next"))
    page.goto(host.url + LESSON)
    assert page.evaluate("window.isNew")
    host.stop()
    page.locator(".exercise textarea").fill("w, b = [-1, 1], 0.5")
    page.locator(".exercise [name=run]").click()
    expect(page.locator(".exercise .feedback")).to_contain_text("Right.")
    page.locator(".tools summary").click()
    page.get_by_role("link", name="Download as a notebook").click()
    expect(page.get_by_text("it needs a network")).to_be_visible()
    with page.expect_download() as saved:
        page.locator(".page > .snippet .links a[download]").first.click()
    assert saved.value.path().read_text().startswith("<svg")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("textbox", name="Search").fill("sensitivity")
    expect(page.get_by_role("dialog").get_by_role("link").first).to_be_visible()
    page.keyboard.press("ArrowDown")
    expect(page.get_by_role("dialog").get_by_role("link").first).to_be_focused()


def test_the_site_can_go_on_a_home_screen(visit):
    page = visit("")
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    for icon in json.loads(found["data"])["icons"]:
        size = "src => fetch(src).then(r => r.blob()).then(createImageBitmap).then(i => i.width)"
        assert icon["sizes"].startswith(str(page.evaluate(size, icon["src"])))
