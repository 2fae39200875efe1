"""Files that no statement's coverage speaks for: scenes, resources, project settings, markup and styles."""

import re
from bisect import bisect_left
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from playproof.judge.engines.godot.project import PROJECT
from playproof.judge.mutation.files import RESOURCES
from playproof.judge.mutation.scenes import Section, sections_of
from playproof.judge.syntax import Edit

_EXPORT = re.compile(rb"^@export(?!_(?:group|subgroup|category))\w*(?:\(.*\))?\s+var\s+(\w+)", re.MULTILINE)


@dataclass(frozen=True)
class Project:
    files: Mapping[str, bytes]

    @cached_property
    def exports(self) -> frozenset[str]:
        """The names of the properties that its scripts export."""
        scripts = (source for path, source in self.files.items() if path.endswith(".gd"))
        return frozenset(name.decode() for source in scripts for name in _EXPORT.findall(source))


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

    def line_of(self, edit: Edit) -> int:
        """The first line that the edit takes a word from."""
        taken = self.source[edit.start : edit.end]
        return bisect_left(self._line_ends, edit.end - len(taken.lstrip())) + 1

    @cached_property
    def _line_ends(self) -> list[int]:
        return [found.start() for found in re.finditer(b"\n", self.source)]


FileKind = Callable[[Document], Iterator[Edit]]
