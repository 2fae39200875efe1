"""Reads the elements of a page, and the rules of a style sheet or of a page's `<style>`."""

from collections.abc import Iterator
from typing import NamedTuple

import tree_sitter_css
import tree_sitter_html
from tree_sitter import Node

from playproof.judge import syntax
from playproof.judge.syntax import Edit


class Text(NamedTuple):
    text: str
    start: int
    end: int

    def replace(self, text: str) -> Edit:
        return Edit(self.start, self.end, text.encode("latin-1"))


def _text(source: bytes, start: int, end: int) -> Text:
    """As Latin-1, so that a page in any encoding gets its bytes back."""
    return Text(source[start:end].decode("latin-1"), start, end)


class Element(NamedTuple):
    tag: str
    attributes: dict[str, Text]
    """Their values, without quotes."""
    opening: Text
    content: Text | None
    """What is between its tags, unless that holds other elements."""

    @property
    def names(self) -> list[str]:
        """Its id and its classes."""
        return [name for key, value in self.attributes.items() if key in ("id", "class") for name in value.text.split()]


class Rule(NamedTuple):
    selector: str
    values: dict[str, Text]
    declarations: dict[str, Text]
    """From the property's name to its semicolon."""


def elements_of(source: bytes) -> Iterator[Element]:
    for node in syntax.walk(syntax.parse_as(tree_sitter_html.language, source)):
        if node.type == "element" and not (opening := node.children[0]).has_error:
            attributes = dict(_attribute(source, part) for part in opening.named_children if part.type == "attribute")
            closing = node.children[-1]
            is_leaf = closing.type == "end_tag" and all(part.type in ("text", "entity") for part in node.children[1:-1])
            yield Element(
                syntax.text(opening.named_children[0]).lower(),
                attributes,
                _text(source, opening.start_byte, opening.end_byte),
                _text(source, opening.end_byte, closing.start_byte) if is_leaf else None,
            )


def _attribute(source: bytes, node: Node) -> tuple[str, Text]:
    value = next((part for part in syntax.walk(node) if part.type == "attribute_value"), None)
    span = (value.start_byte, value.end_byte) if value else (node.end_byte, node.end_byte)
    return syntax.text(node.children[0]).lower(), _text(source, *span)


def rules_of(source: bytes, is_page: bool) -> Iterator[Rule]:
    """Those outside `@media` and the like, which may never apply."""
    sheets: list[Node | None] = [None]
    if is_page:
        page = syntax.walk(syntax.parse_as(tree_sitter_html.language, source))
        sheets = [
            part
            for node in page
            if node.type == "style_element"
            for part in node.children[1:2]
            if part.type == "raw_text" and part.text
        ]
    for sheet in sheets:
        for node in syntax.parse_as(tree_sitter_css.language, source, sheet).named_children:
            if node.type == "rule_set" and not node.has_error:
                rule = Rule(syntax.text(node.children[0]), {}, {})
                for part in node.children[-1].named_children:
                    values = [value for value in part.named_children[1:] if value.type not in ("important", "comment")]
                    if part.type == "declaration" and values:
                        name = syntax.text(part.children[0]).lower()
                        rule.values[name] = _text(source, values[0].start_byte, values[-1].end_byte)
                        rule.declarations[name] = _text(source, part.start_byte, part.end_byte)
                yield rule
