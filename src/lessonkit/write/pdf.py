"""The built book as a PDF, printed by Chromium."""

import os
import shutil
from io import BytesIO
from pathlib import Path
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Route, sync_playwright
from pypdf import PdfReader, PdfWriter

NOWHERE = "http://course.invalid/"  # stands in for a site that has no address yet
READY = """async nowhere => {
  for (const link of document.querySelectorAll("article a[href]:not([href^='#'])"))
    if (link.href.startsWith(nowhere)) link.removeAttribute("href");
  const pictures = [...document.querySelectorAll("article img:not(.only-dark)")];
  for (const picture of pictures) picture.loading = "eager";
  for (const picture of pictures) await picture.decode();
  // Only a place that some link leads to is named in the PDF.
  for (const section of document.querySelectorAll(".chapter > h2[id]")) {
    const link = Object.assign(document.createElement("a"), {href: `#${section.id}`});
    section.append(link);
  }
  await document.fonts.ready;
}"""
OUTLINE = """() => [...document.querySelectorAll(".contents a")].map(link => {
  const chapter = document.getElementById(link.hash.slice(1));
  const sections = [...chapter.querySelectorAll(":scope > h2[id]")];
  return [link.text, chapter.id, sections.map(section => [section.textContent, section.id])];
})"""
NUMBER = """pages => {
  for (const link of document.querySelectorAll(".contents a"))
    link.dataset.page = pages[link.hash.slice(1)];
}"""


def print_book(site: Path, address: str, path: str) -> bytes:
    """`path` is the page's address from the site's. No request leaves the browser."""
    if not (program := shutil.which(os.environ.get("CHROMIUM") or "chromium")):
        raise FileNotFoundError("The PDF needs Chromium. Install it, or set CHROMIUM to Chrome.")
    address = address or NOWHERE

    def answer(route: Route) -> None:
        asked = urlsplit(route.request.url).path.removeprefix(urlsplit(address).path)
        file = site / unquote(asked)
        file = file / "index.html" if file.is_dir() else file
        if route.request.url.startswith(address) and file.is_file():
            route.fulfill(path=file)
        else:
            route.abort()

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program).new_page()
        page.route("**/*", answer)
        page.goto(address + path, timeout=300_000)
        page.evaluate(READY, NOWHERE)
        # CSS cannot find the page that a link leads to, so a first printing does.
        draft = PdfReader(BytesIO(page.pdf(format="A4")))
        places = draft.named_destinations.items()
        pages = {n.lstrip("/"): 1 + (draft.get_destination_page_number(p) or 0) for n, p in places}
        page.evaluate(NUMBER, pages)
        book = PdfWriter(clone_from=BytesIO(page.pdf(format="A4", tagged=True)))
        # Chromium's own bookmarks say a heading twice if it was moved to a new page.
        for title, anchor, sections in page.evaluate(OUTLINE):
            chapter = book.add_outline_item(
                title=title, page_number=pages[anchor] - 1, is_open=False
            )
            for words, section in sections:
                book.add_outline_item(title=words, page_number=pages[section] - 1, parent=chapter)
    book.write(printed := BytesIO())
    return printed.getvalue()
