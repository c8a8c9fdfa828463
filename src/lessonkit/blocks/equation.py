"""`/// equation | name`: an equation that the tests read from the page and check."""

from xml.etree.ElementTree import Element, SubElement

from lessonkit.blocks.base import PageBlock


class Equation(PageBlock):
    NAME = "equation"

    def on_create(self, parent: Element) -> Element:
        return SubElement(parent, "div", {"class": "checked", "id": f"eq-{self.argument}"})

    def on_end(self, block: Element) -> None:
        if [child.get("class") for child in block] != ["arithmatex"]:
            raise self.error("it must hold one $$ ... $$ equation and nothing else.")
        meaning = "The course's tests read this equation from the page and check it."
        SubElement(block, "small", {"title": meaning, "data-search-exclude": ""}).text = "checked"
