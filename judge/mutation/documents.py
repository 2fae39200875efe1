"""Files that no statement's coverage speaks for: scenes, resources, project settings, markup and styles."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from playproof.judge import syntax
from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.mutation.edits import next_different
from playproof.judge.mutation.files import RESOURCES, STYLES
from playproof.judge.mutation.markup import Element, Rule, Text, elements_of, rules_of
from playproof.judge.mutation.scenes import Section, Value, sections_of
from playproof.judge.syntax import Edit

_EXPORT = re.compile(rb"^@export(?!_(?:group|subgroup|category))\w*(?:\(.*\))?\s+var\s+(\w+)", re.MULTILINE)
_TOGGLED = re.compile(r"""(?:classList\.(?:add|toggle)|(?:add|toggle)Class)\(\s*["'`]([\w-]+)""")


@dataclass(frozen=True)
class Project:
    """A game's own files."""

    files: Mapping[str, bytes]

    @cached_property
    def exports(self) -> frozenset[str]:
        """The names of the properties that its scripts export."""
        scripts = (source for path, source in self.files.items() if path.endswith(".gd"))
        return frozenset(name.decode() for source in scripts for name in _EXPORT.findall(source))

    @cached_property
    def pages(self) -> list["Document"]:
        return [Document(path, self) for path in self.files if path.lower().endswith(syntax.PAGES)]

    @cached_property
    def _javascript(self) -> str:
        code = [source for path, source in self.files.items() if path.endswith(syntax.JAVASCRIPT.suffixes)]
        code += [inline.text or b"" for page in self.pages for _, inline in syntax.script_tags(page.source) if inline]
        return b"\n".join(code).decode("latin-1")

    @cached_property
    def script_names(self) -> frozenset[str]:
        """Every word of its JavaScript that could be an id or a class."""
        return frozenset(re.findall(r"[\w-]+", self._javascript))

    @cached_property
    def toggled_classes(self) -> frozenset[str]:
        return frozenset(_TOGGLED.findall(self._javascript))

    @cached_property
    def names(self) -> frozenset[str]:
        """The ids and classes that its elements could have."""
        return self.script_names.union(*(element.names for page in self.pages for element in page.elements))


@dataclass(frozen=True)
class Document:
    """Each view is empty for a file of another format."""

    path: str
    project: Project

    @property
    def source(self) -> bytes:
        return self.project.files[self.path]

    @cached_property
    def sections(self) -> list[Section]:
        return list(sections_of(self.source)) if self.path.endswith((*RESOURCES, PROJECT)) else []

    @cached_property
    def elements(self) -> list[Element]:
        return list(elements_of(self.source)) if self.path.lower().endswith(syntax.PAGES) else []

    @cached_property
    def rules(self) -> list[Rule]:
        is_page = self.path.lower().endswith(syntax.PAGES)
        return list(rules_of(self.source, is_page)) if is_page or self.path.lower().endswith(STYLES) else []

    def line_of(self, edit: Edit) -> int:
        """The first line that the edit takes a word from."""
        taken = self.source[edit.start : edit.end]
        return bisect_left(self._line_ends, edit.end - len(taken.lstrip())) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer(b"\n", self.source)]


FileKind = Callable[[Document], Iterator[Edit]]


def each_as_the_next(values: Sequence[Value | Text]) -> Iterator[Edit]:
    others = next_different(value.text for value in values)
    return (value.replace(others[value.text]) for value in values if others)
