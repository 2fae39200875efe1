"""Turns the sources of a game that has a build into the site that the browser gets.

The command runs twice. The sources as they are decide whether the game builds. The instrumented ones, which the type
checker is told to pass over, give the site, so coverage and private signals refer to the sources.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from playproof.judge import syntax
from playproof.judge.building.builder import Builder, sources_of
from playproof.judge.cases import Build
from playproof.judge.engines.web.instrument import instrument, instrument_source
from playproof.judge.errors import OverrunError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.syntax import JAVASCRIPT, Edit
from playproof.judge.trees import Tree

KEPT_SITES = 4
Private = Mapping[str, Sequence[tuple[int, str]]]
"""For each file, the index and expression of the signals that are read inside it."""
_Origin = tuple[int, int] | None
"""A statement's slot and offset."""
_MARK = re.compile(rb"\bimport(?=\s*\()|\b__ran(\d+)(?=\[([\de]+)\])")
_PLACE = re.compile(r"\(([^()]+):(\d+)\)$")
_ROOTED = re.compile(rb"""(?i)<script\b[^>]*?\bsrc\s*=\s*["']?/([^/"'\s>][^"'\s>?]*)""")


def own_scripts(build: Build) -> list[str]:
    """The files that get coverage. Without a build, TypeScript beside a game is not what runs."""
    recipe = build.recipe
    return [
        path
        for path, source in build.files.items()
        if syntax.is_own_script(path, source, build.vendored)
        and not (recipe.is_generated(path) if recipe else path.endswith(syntax.COMPILED))
    ]


@dataclass
class Site:
    build: Build
    files: Tree
    _scripts: dict[str, tuple[bytes, list[tuple[int, _Origin]]]] = field(default_factory=dict)

    def __post_init__(self) -> None:
        """A site made for a subfolder, as by Vite's `base`, shows that in the addresses of its scripts."""
        page = self.files[self.build.entry.partition("?")[0]]
        links = [link.decode(errors="replace") for link in _ROOTED.findall(page)]
        bases = (link[:end] for link in links for end in (0, *(slash.end() for slash in re.finditer("/", link))))
        self._base = next((base for base in bases if any(x.removeprefix(base) in self.files for x in links)), "")

    def serve(self, path: str, runs: bool) -> bytes | None:
        path = self._find(path)
        if path not in self.files or not runs:
            return self.files.get(path)
        if path not in self._scripts:
            self._scripts[path] = _prepared(path, instrument(path, self.files[path], None, ()))
        return self._scripts[path][0]

    def in_sources(self, error: str) -> str:
        """An error's text, with the statement of the sources in place of the line of a bundle."""
        if not (place := _PLACE.search(error)) or self._find(place[1]) not in self.files:
            return error
        self.serve(place[1], runs=True)
        lines = self._scripts[self._find(place[1])][1]
        origin = lines[bisect_right(lines, int(place[2]), key=lambda line: line[0]) - 1][1]
        scripts = own_scripts(self.build)
        if origin is None or origin[0] >= len(scripts):
            return error
        line = self.build.files[scripts[origin[0]]].count(b"\n", 0, origin[1]) + 1
        return f"{error[: place.start()]}({scripts[origin[0]]}:{line})"

    def _find(self, path: str) -> str:
        path = path if path in self.files else path.removeprefix(self._base)
        return path if path in self.files else next((name for name in self.files if name.lower() == path.lower()), path)


class Compiler:
    def __init__(self, builder: Builder) -> None:
        self._builder = builder
        self._recent: dict[str, Site | StoppedError] = {}

    def site(self, build: Build, private: Private) -> Site:
        """Raises `StoppedError` if the game does not build. That is remembered too, so no case waits for it again."""
        key = digest(build.files.digest, build.recipe, build.entry, build.vendored, build.family, private)
        found = self._recent.pop(key, None)
        if found is None:
            try:
                found = self._compile(build, private)
            except StoppedError as error:
                found = error
        self._recent = dict([*self._recent.items(), (key, found)][-KEPT_SITES:])
        if isinstance(found, StoppedError):
            raise type(found)(str(found))
        return found

    def stop(self) -> None:
        self._builder.stop()

    def _compile(self, build: Build, private: Private) -> Site:
        assert build.recipe
        self._output(build, sources := sources_of(build.files, build.recipe))
        slots = {path: slot for slot, path in enumerate(own_scripts(build))}

        def instrumented(probes: bool) -> Site:
            changes = {
                path: instrument_source(path, sources[path], slots.get(path) if probes else None, private.get(path, ()))
                for path in {*slots, *private} & sources.keys()
            }
            return Site(build, self._output(build, sources.changed(changes)))

        try:
            return instrumented(probes=True)
        except StoppedError as error:
            if build.family is None:  # A submission needs no coverage, and must not fail for the sake of ours.
                return instrumented(probes=False)
            raise type(error)(f"builds as it is, but with coverage and signals added it {error}") from None

    def _output(self, build: Build, sources: Tree) -> Tree:
        assert build.recipe
        files = sources.changed(self._builder.written(sources, build.recipe))
        output, entry = build.recipe.output, build.entry.partition("?")[0]
        site = files if output == "." else files.under(output)
        if entry not in site:
            raise OverrunError(f"does not build: `{build.recipe.command}` leaves no {output}/{entry}")
        return site


def _prepared(path: str, content: bytes) -> tuple[bytes, list[tuple[int, _Origin]]]:
    """A built file with its late imports held and a line for each probe, and where each stretch of lines came from."""
    marks = sorted(set(_marks(path, content)), key=lambda mark: mark[0])
    lines: list[tuple[int, _Origin]] = [(0, None)]
    line, position = 1, 0
    for edit, origin in marks:
        if edit.text == b"\n":
            line += content.count(b"\n", position, edit.start) + 1
            position = edit.start
            lines.append((line, origin))
    return syntax.splice(content, [edit for edit, _ in marks]), lines


def _marks(path: str, content: bytes) -> Iterator[tuple[Edit, _Origin]]:
    found = list(_MARK.finditer(content))
    for program in syntax.programs(path, content) if found else ():
        for mark in (mark for mark in found if program.start_byte <= mark.start() < program.end_byte):
            node = program.named_descendant_for_byte_range(*mark.span())
            if node is None or node.parent is None or node.byte_range != mark.span():
                continue  # It is part of a string or a comment.
            if node.type == "import" and node.parent.type == "call_expression":
                start, end = node.parent.byte_range
                yield Edit(start, start, b"__playproof.hold("), None
                yield Edit(end, end, b")"), None
            elif node.type == "identifier" and re.fullmatch(rb"\d+(e\d)?", mark[2] or b""):
                # Inside the brackets, a new line cannot end a statement.
                yield Edit(mark.end() + 1, mark.end() + 1, b"\n"), (int(mark[1]), int(float(mark[2])))
                if function := next((n for n in syntax.ancestors(node) if n.type in JAVASCRIPT.functions), None):
                    yield Edit(function.end_byte, function.end_byte, b"\n"), None
