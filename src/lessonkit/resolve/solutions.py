"""Taking the solutions out, where they are not published. No later step or writer then has them."""

import re
from collections.abc import Iterator

from lessonkit.course import Source
from lessonkit.document import Box, Cell, Node, Place, Problem, Room, Solution, Tag, plain, rewrite

# A title with one of these may give an answer away. It is never published on a guess.
ALIKE = re.compile(
    r"solu[ctçzț]|answer|spoiler|l[öø]e?s[nu]i?ng|antwo|respuest|respost|rispost|r[ée]ponse|corrig[ée]"
    r"|oplossing|rozwi[aą]z|odpowied|řešení|çözüm|cevap|решени|ответ|розв.яз|解答|答案|해답|정답|הפתרון|الحل",
    re.IGNORECASE,
)


def remove(tree: Node, page: Source, problems: list[Problem]) -> Node:
    if page.course.solutions:
        return tree
    tree = rewrite(tree, _room, problems)
    advice = "Write it as '/// solution | Title' to leave it out, or else give it another title."
    for place, title in _titles(tree):
        if ALIKE.search(title):
            problems.append(Problem(place, f"'{title}' may be a solution. {advice}"))
    return tree


def room_for(solution: Solution) -> Room:
    is_asked_in_code = plain(solution.title) == "Solution" and bool(solution.find(Cell))
    return Room(solution.place, for_code=is_asked_in_code)


def _room(node: Node) -> Node:
    if not isinstance(node, Solution):
        return node
    return room_for(node) if node.asked else Node(node.place)


def _titles(tree: Node) -> Iterator[tuple[Place, str]]:
    """Those of the boxes, and of the folds that were typed as HTML."""
    for node in tree.walk():
        if isinstance(node, Box):
            yield node.place, plain(node.title)
        for i, child in enumerate(node.children):
            if isinstance(child, Tag) and child.tag == "summary":
                typed = (
                    getattr(inner, "text", "") for n in node.children[i:] for inner in n.walk()
                )
                title = "".join(typed).partition("</summary>")[0]
                yield child.place, re.sub("<.*?>", "", title).strip()
