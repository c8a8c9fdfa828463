"""`/// explorer | name`: a figure that the reader can move, under a prompt.

An explorer is a folder in `snippets/explorers/`. `data.py` states its values and draws its still
figure, `controls.html` lays out its controls, and `draw.js` draws it in the page. A snippet
block after the prompt takes the place of that still.

If `data.py` has a dict `settings`, it draws one still for each, and a page can choose among them.
"""

from traceback import extract_tb
from typing import ClassVar

from jinja2 import StrictUndefined, TemplateError
from markupsafe import Markup

from lessonkit import options
from lessonkit.blocks.base import Block, Code, Markdown
from lessonkit.blocks.snippet import script_cells
from lessonkit.browser import wheel
from lessonkit.document import Directive, Mistake, Place, suggest
from lessonkit.templates import TEMPLATES

FILES = ("data.py", "controls.html", "draw.js")
UNUSABLE = "'{}' is no number or string, and no list or array of up to 2,000 of them"


class Explorer(Block):
    NAME = "explorer"
    OPTIONS: ClassVar[options.Allowed] = {"setting": ("", str)}

    @staticmethod
    def runs(argument: str) -> str:
        return f"explorers/{argument}/data.py"

    @staticmethod
    def alone(node: Directive) -> str:
        """The page that shows only this explorer, by its path in docs/."""
        setting = node.attrs.options.get("setting")
        return f"embed/{node.text}{f'-{setting}' if setting else ''}/index.md"

    def check(self) -> None:
        folder = f"snippets/explorers/{self.node.text}"
        if missing := [name for name in FILES if not (self.course.root / folder / name).is_file()]:
            known = {p.parent.name for p in self.course.root.glob("snippets/explorers/*/draw.js")}
            advice = "" if len(missing) < len(FILES) else suggest(self.node.text, known)
            raise Mistake(f"An explorer needs {', '.join(missing)} in {folder}/. {advice}")
        if '"../../' in self.course.read(f"{folder}/draw.js"):
            advice = 'Write "web/parts/explorer.js" for "../../parts/explorer.js", and so on.'
            raise Mistake(f"{folder}/draw.js imports from outside its folder. {advice}")
        self.still = [
            n for n in self.node.children if isinstance(n, Directive) and n.attrs.name == "snippet"
        ]
        self.prompt = [node for node in self.node.children if node not in self.still]
        if not self.prompt:
            raise Mistake("Say what to try, between the block's first and last lines.")
        for node in self.still:
            if not node.block.pictures:
                raise Mistake("A snippet in an explorer must draw its still figure.", node.place)
        self.file = self.course.locate(self.runs(self.node.text))
        result = self.course.result(self.file)
        self.pictures = [output for output in result.cells[0] if output[0] == "svg"]
        if not self.pictures:
            raise Mistake(f"{self.file} must draw the still figure, for paper.")
        settings = list(result.variables.get("settings") or [""])
        if (setting := self.options["setting"] or settings[0]) not in settings:
            advice = suggest(setting, filter(None, settings))
            raise Mistake(f"{self.file} has no setting '{setting}'. {advice}")
        if setting and len(self.pictures) != len(settings):
            raise Mistake(f"{self.file} must draw one still figure for each of its settings.")
        self.pictures = [self.pictures[settings.index(setting)]] if setting else self.pictures
        variables = {
            name: StrictUndefined(UNUSABLE.format(name)) if value is None else value
            for name, value in result.variables.items()
        }
        variables |= {"wheel": self.page.link(wheel.PATH), "setting": setting}
        variables |= {"has_runtime": self.course.has_runtime, "link": self.page.link}
        try:
            template = TEMPLATES.from_string(self.course.read(f"{folder}/controls.html"))
            self.controls = Markup(template.render(variables))
        except (TemplateError, AttributeError, TypeError, ValueError) as error:
            lines = [f.lineno for f in extract_tb(error.__traceback__) if f.filename[0] == "<"]
            place = Place(f"{folder}/controls.html", line=next(iter(lines), 0) or 0)
            raise Mistake(f"{place}: {error}") from None
        exported = template.make_module(variables)
        self.description = str(getattr(exported, "description", ""))
        self.styles = getattr(exported, "styles", "")  # a sheet in src/web/styles, if it needs one
        if not self.description:
            advice = '{% set description = "What the still figure shows." %}'
            raise Mistake(f"{folder}/controls.html needs a line such as: {advice}")

    def cells(self, markdown: Markdown) -> list[str | Code]:
        if self.still:
            return [cell for node in self.still for cell in node.block.cells(markdown)]
        return [*script_cells(self.file, self.course, fold=True), self.description]
