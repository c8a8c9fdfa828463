"""The files in docs/ that a site without solutions leaves out."""

from lessonkit.course import Page
from lessonkit.document import Element, Node
from lessonkit.resolve import footnotes, links, solutions


def files(pages: dict[str, Page]) -> set[str]:
    """Those that only solutions show or link to."""

    def used(tree: Node, page: Page) -> set[str]:
        tree = links.follow(footnotes.gather(tree, page, []), page, [])
        return {node.target.path for node in tree.find(Element) if node.target}

    anywhere, in_public = set(), set()
    for page in pages.values():
        anywhere |= used(page.document.root, page)
        in_public |= used(solutions.remove(page.document.root, page, []), page)
    return anywhere - in_public - pages.keys()
