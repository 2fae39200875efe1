"""Reads and edits Godot's text format, which scenes, resources and `project.godot` share.

Text is decoded as Latin-1, so that an index is a byte offset and every byte comes back as it was.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from playproof.judge.syntax import Edit

_STRING = r'"(?:[^"\\]|\\.)*+"'
_ENTRY = re.compile(rf'^(?:\[(?P<tag>[\w.-]+)|(?P<key>{_STRING}|[^\s=;"\[]+)[ \t]*=[ \t]*)', re.MULTILINE)
_TOKEN = re.compile(rf"{_STRING}|[(\[{{]|[)\]}}]|\r?\n|\Z", re.DOTALL)
_ATTRIBUTE = re.compile(rf" (\w+)=({_STRING}|\[[^\]]*\]|\w+\([^)]*\)|[^\s\]]+)")
_BASE_PROPERTIES = (
    *("unique_name_in_owner", "process_mode", "process_priority", "process_physics_priority", "editor_description"),
    *("visible", "modulate", "self_modulate", "show_behind_parent", "top_level", "light_mask", "z_index"),
    *("y_sort_enabled", "texture_filter", "material", "position", "rotation", "scale", "skew", "transform"),
    *("custom_minimum_size", "layout_mode", "anchor", "offset_", "grow_", "size_flags", "focus_", "mouse_", "theme"),
    *("disable_mode", "collision_layer", "collision_mask", "shape", "polygon", "process_callback", "wait_time"),
)
"""How names start, in the order in which the editor saves them. The rest of a node's properties come after these."""


class Value(NamedTuple):
    """A property of a section, or an attribute of its header."""

    text: str
    start: int
    entry_start: int
    """Where its name starts."""

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    def replace(self, text: str) -> Edit:
        return Edit(self.start, self.end, text.encode("latin-1"))


@dataclass
class Section:
    source: str = field(repr=False)
    tag: str
    start: int
    header_end: int
    attributes: dict[str, Value]
    properties: dict[str, Value] = field(default_factory=dict)

    def attribute(self, name: str) -> str:
        return self.attributes[name].text.strip('"') if name in self.attributes else ""

    def get(self, key: str, default: str = "") -> str:
        return self.properties[key].text if key in self.properties else default

    @property
    def type(self) -> str:
        """Empty for an instance of another scene."""
        return self.attribute("type")

    @property
    def node_path(self) -> str:
        parent = self.attribute("parent")
        return f"{parent}/{self.attribute('name')}".removeprefix("./") if parent else "."

    def set(self, key: str, text: str, default: str | None = None) -> Edit:
        """As the editor would save it: in its place, and not at all if it is the default of the section's type."""
        if key in self.properties:
            return self.unset(key) if text == default and self.type else self.properties[key].replace(text)
        earlier = [value for name, value in self.properties.items() if _rank(name) < _rank(key)]
        start, end = (earlier[-1].entry_start, earlier[-1].end) if earlier else (self.start, self.header_end)
        newline = "\r\n" if "\r\n" in self.source[: self.header_end + 2] else "\n"
        return Edit(start, end, f"{self.source[start:end]}{newline}{key} = {text}".encode("latin-1"))

    def unset(self, key: str) -> Edit:
        value = self.properties[key]
        return Edit(self._line_end_before(value.entry_start), value.end, b"")

    def removal(self) -> Edit:
        """Takes the blank line above too, unless the next section shares it."""
        end = max([self.header_end, *(value.end for value in self.properties.values())])
        start = self._line_end_before(self.start)
        if not self.source.startswith(("\n[", "\r\n["), end):
            start = self._line_end_before(start)
        return Edit(start, end, b"")

    def _line_end_before(self, offset: int) -> int:
        return offset - next((len(end) for end in ("\r\n", "\n") if self.source.endswith(end, 0, offset)), 0)


def _rank(key: str) -> int:
    return next((rank for rank, start in enumerate(_BASE_PROPERTIES) if key.startswith(start)), len(_BASE_PROPERTIES))


def sections_of(content: bytes) -> Iterator[Section]:
    source = content.decode("latin-1")
    section, position = None, 0
    while entry := _ENTRY.search(source, position):
        position = _line_end(source, entry.start())
        if entry["tag"]:
            if section:
                yield section
            found = _ATTRIBUTE.finditer(source, entry.end(), position)
            attributes = {item[1]: Value(item[2], item.start(2), item.start()) for item in found}
            section = Section(source, entry["tag"], entry.start(), position, attributes)
        elif section:
            section.properties[entry["key"]] = Value(source[entry.end() : position], entry.end(), entry.start())
    if section:
        yield section


def _line_end(source: str, start: int) -> int:
    """The first one outside strings and brackets."""
    depth = 0
    for token in _TOKEN.finditer(source, start):
        depth += (token[0] in ("(", "[", "{")) - (token[0] in (")", "]", "}"))
        if depth <= 0 and not token[0].strip():
            return token.start()
    return len(source)
