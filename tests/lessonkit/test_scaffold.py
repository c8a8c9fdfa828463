import pytest

from lessonkit.scaffold import add_lesson

NAV = "nav:\n  - index.md\n  - Part I:\n      - lessons/first.md\n  - last.md # a comment\n"


@pytest.fixture
def root(course):
    course.configure(NAV)
    course.write({"docs/lessons/first.md": "# First", "docs/last.md": "# Last"})
    course.write({"snippets/taken/x.py": ""})
    return course.root


@pytest.mark.parametrize("ending", [b"\n", b"\r\n"])
def test_a_new_lesson_builds_and_joins_the_navigation(course, root, ending):
    before = (root / "mkdocs.yml").read_bytes().replace(b"\n", ending)
    course.write({"mkdocs.yml": before})
    add_lesson(root, "class-weights")
    added = b"first.md" + ending + b"      - lessons/class-weights.md"
    assert (root / "mkdocs.yml").read_bytes() == before.replace(b"first.md", added)
    course.build()
    page = course.page("lessons/class-weights")
    assert page.h1.get_text().startswith("2. Class weights") and "gets 100% of" in page.get_text()
    assert page.select(".quiz") and page.select(".exercise") and page.select(".working .worked")


def test_a_lesson_goes_after_a_named_one_and_touches_no_other_file(course, root):
    add_lesson(root, "third")
    before = {path: path.read_bytes() for path in root.rglob("*.md")}
    add_lesson(root, "second", after="first")
    assert {path: path.read_bytes() for path in before} == before
    course.build()
    assert course.page("lessons/third").h1.text.startswith("3. Third")
    with pytest.raises(ValueError, match="Did you mean 'first'"):
        add_lesson(root, "fourth", after="frist")


@pytest.mark.parametrize(
    "name",
    ["", "first", "taken", "My Lesson", "../up", "a/b", "a.md", "index", "nul", "a" * 41, "a\n"],
)
def test_a_name_that_is_taken_or_unfit_changes_nothing(root, name):
    def contents():
        return {path: path.is_file() and path.read_bytes() for path in root.rglob("*")}

    before = contents()
    with pytest.raises(ValueError, match="name"):
        add_lesson(root, name)
    assert contents() == before
