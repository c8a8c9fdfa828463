"""A published build reuses nothing. Serving reuses a result until a file that it opened changes."""

import random
import shutil

import pytest

from tests.serving import ROOT
from tests.support import SmallCourse, mkdocs, snippet

STAMP = "import time\nprint(time.time_ns())\n"
READERS = {  # each prints what it can learn of ../data/n.txt, or of what is beside it
    "opens": "print(open('../data/n.txt').read())",
    "numpy": "import numpy\nprint(numpy.loadtxt('../data/n.txt'))",
    "from_file": "import numpy\nprint(numpy.fromfile('../data/n.txt', sep=' '))",
    "link": "print(open('link.txt').read())",
    "source": "import sys\nsys.path.append('../src')\nimport own\nprint(own.n)",
    "beside": "import helper\nprint(helper.n)",
    "globs": "import glob\nprint(sorted(glob.glob('../data/*.csv')))",
    "tries": "try:\n    open('../data/2.csv')\nexcept OSError:\n    print('none')",
    "outside": "print(open('../../outside.txt').read())",
}


def edits(course, n):
    """Each way to change the course, to a state that depends on n."""

    def toggle():
        path = course.root / f"data/{1 + n % 2}.csv"
        path.unlink() if path.exists() else path.touch()

    def relink():
        course.write({f"data/linked-{n}.txt": str(n)})
        (course.root / "snippets/link.txt").unlink(missing_ok=True)
        (course.root / "snippets/link.txt").symlink_to(f"../data/linked-{n}.txt")

    order = ["lessons/a.md", "lessons/b.md"][:: (-1) ** n]
    texts = {
        "data/n.txt": str(n),
        "../outside.txt": str(n),
        "src/own.py": f"n = {n}",
        "snippets/helper.py": f"n = {n}",
        "snippets/plain.py": f"n = {n}",
        "docs/lessons/a.md": f"# A{n}\n\nA word, ${{{{ plain.n }}}}$.\n\n{snippet('plain.py')}",
        "docs/lessons/b.md": f"---\nquestion: {n}?\n---\n# B\n\n[lesson #](a.md) $\\beta_{n % 9}$",
        "docs/reference/glossary.md": f"# Words\n\n### Word\n\nMeaning {n}.",
    }
    return [
        *(lambda file=file: course.write(dict([file])) for file in texts.items()),
        *(toggle, relink),
        lambda: course.configure(f"nav: {['index.md', *order, 'reference/glossary.md']}"),
    ]


def test_a_published_build_runs_everything_again(course):
    files = {"docs/index.md": snippet("s.py"), "snippets/s.py": STAMP}
    first, second = course.build(files).samp.text, course.build().samp.text
    assert first != second == course.build(command="serve").samp.text


def test_after_random_edits_a_served_site_equals_a_cold_one(course, tmp_path):
    page = "/// lessons\n///\n" + "".join(snippet(f"{name}.py") for name in READERS)
    course.write({f"snippets/{name}.py": code for name, code in READERS.items()})
    course.write({"docs/index.md": page})
    for edit in edits(course, 0):
        edit()
    course.build(command="serve")
    order, warm = random.Random(0).sample(range(11), 11), []
    for n, chosen in enumerate([order[:4], order[4:8], order[8:]], start=1):
        for number in chosen:
            edits(course, n)[number]()
        course.build(command=None)
        generated = shutil.ignore_patterns(".cache", "site")
        shutil.copytree(course.root, tmp_path / str(n), symlinks=True, ignore=generated)
        warm.append((course.files(), (tmp_path / "outside.txt").read_text()))
    for n, (files, outside) in enumerate(warm, start=1):
        (tmp_path / "outside.txt").write_text(outside)
        cold = SmallCourse(tmp_path / "cold")
        shutil.rmtree(cold.root)
        (tmp_path / str(n)).rename(cold.root)
        cold.build()
        assert [name for name, made in cold.files().items() if files.pop(name) != made] == []
        assert not files


def test_a_result_is_kept_until_something_that_it_uses_changes(course):
    course.configure(reuse=True)
    code = STAMP + "import helper\nopen('data.txt').read()\nopen('../far.txt').read()\n"
    names = ["snippets/a/helper.py", "snippets/a/data.txt", "snippets/far.txt"]
    course.write({"docs/index.md": snippet("a/s.py"), "snippets/a/s.py": code})
    stamps = [course.build(dict.fromkeys(names, "1")).samp.text]
    assert course.build({"docs/index.md": "Prose.\n\n" + snippet("a/s.py")}).samp.text == stamps[0]
    stamps += [course.build({name: "2"}).samp.text for name in names]
    stamps.append(course.build({"snippets/a/s.py": code + "\n"}).samp.text)
    assert len(set(stamps)) == len(stamps)


def test_a_result_is_not_kept_when_our_package_or_a_library_changes(course, tmp_path):
    course.configure(reuse=True)
    libraries = tmp_path / "libraries"
    shutil.copytree(ROOT / "src/boundaries", libraries / "boundaries")
    course.write({"docs/index.md": snippet("s.py"), "snippets/s.py": STAMP})
    stamps = set()
    for name in ("notes.txt", "boundaries/course.mplstyle", "library-2.0.dist-info/METADATA"):
        course.write({libraries / name: "font.size: 9"})
        assert not mkdocs("build", cwd=course.root, PYTHONPATH=str(libraries)).returncode
        stamps.add(course.page("").samp.text)
    assert len(stamps) == 3


@pytest.mark.slow
def test_a_lab_runs_again_for_its_code_and_data_but_not_for_its_prose(course):
    def stamp(files):
        course.build(files)
        return course.page("labs/lab").samp.get_text()

    course.configure(reuse=True)
    lab = f"# %% [markdown]\n# # Words\n\n# %%\n{STAMP}text = open('data.txt').read()\n"
    first = stamp({"docs/labs/lab.py": lab, "docs/labs/data.txt": "1"})
    assert stamp({"docs/labs/lab.py": lab.replace("Words", "Other words")}) == first
    assert first != stamp({"docs/labs/data.txt": "2"}) != stamp({"docs/labs/lab.py": lab + "x = 1"})


@pytest.mark.parametrize(
    "damage", [lambda old: old[: len(old) // 2], lambda old: old.replace(b"42", b"43"), bytes.upper]
)
def test_a_damaged_cache_spoils_nothing(course, damage):
    course.dress()
    course.configure(reuse=True)
    course.build({"docs/index.md": "$x$\n\n" + snippet("s.py"), "snippets/s.py": "print(42)"})
    font = (course.root / "site/assets/fonts/math.woff2").read_bytes()
    for entry in (course.root / ".cache/lessonkit").iterdir():
        entry.write_bytes(damage(entry.read_bytes()))
    assert course.build().samp.get_text() == "42"
    assert (course.root / "site/assets/fonts/math.woff2").read_bytes() == font
