"""Finds a game's possible mutants, and draws a seeded, balanced sample of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import TypeVar

from playproof.judge import syntax
from playproof.judge.games import Game
from playproof.judge.hashing import digest
from playproof.judge.mutation.documents import Document, Project
from playproof.judge.mutation.faults import Fault
from playproof.judge.mutation.files import in_use, is_own, minified
from playproof.judge.mutation.operators import FileOperator, Operator
from playproof.judge.mutation.sites import Script, sites
from playproof.judge.mutation.topics import DIMENSIONS, Dimension
from playproof.judge.syntax import Edit
from playproof.judge.trees import Changes, Tree
from playproof.judge.verdicts import Traces

T = TypeVar("T")
Coverage = Mapping[str, Collection[int]]
"""For each file, the statements that ran in any case."""
NO_STATEMENT = -1
_Found = tuple[Operator, str, Edit, int, int, int, int]
"""After the edit come its line, its statement, and the start and end of its function."""


@dataclass(frozen=True)
class Mutant:
    id: str
    operator: str
    dimension: Dimension
    file: str
    line: int
    start: int
    end: int
    text: bytes
    statement: int
    """The offset of the statement that it changes. A case that never runs it cannot tell."""
    function_start: int
    function_end: int

    @property
    def edit(self) -> Edit:
        return Edit(self.start, self.end, self.text)

    @property
    def is_code(self) -> bool:
        """Coverage says nothing of an edit in a scene, a setting, markup or a style: any case may show it."""
        return self.statement != NO_STATEMENT


def changes_of(files: Tree, mutants: Iterable[Mutant]) -> Changes:
    edits = defaultdict(list)
    for mutant in mutants:
        edits[mutant.file].append(mutant.edit)
    return {path: syntax.splice(files[path], found) for path, found in edits.items()}


def moved(offset: int, mutants: Iterable[Mutant]) -> int:
    """Where an offset of a file lies once these mutants of that file are in it."""
    return offset + sum(len(mutant.text) - (mutant.end - mutant.start) for mutant in mutants if mutant.end <= offset)


def coverage_of(traces: Traces) -> dict[str, set[int]]:
    coverage: dict[str, set[int]] = defaultdict(set)
    for trace in traces.values():
        for path, offsets in trace.covered.items():
            coverage[path].update(offsets)
    return dict(sorted(coverage.items()))


def scripts_of(game: Game, coverage: Coverage) -> dict[str, Script]:
    """The game's own files that ran."""
    return {path: Script(path, game.files[path]) for path in coverage if is_own(game, path)}


def candidates(game: Game, coverage: Coverage, operators: Sequence[Operator]) -> Iterator[Mutant]:
    """An edit that several operators give belongs to the first."""
    seen: set[tuple[str, Edit]] = set()
    found = chain(_in_scripts(game, coverage, operators), _in_documents(game, coverage, operators))
    for operator, path, edit, *place in found:
        if (path, edit) not in seen and game.files[path][edit.start : edit.end] != edit.text:
            seen.add((path, edit))
            name = digest(game.name, path, edit.start, edit.end, edit.text.hex())[:10]
            yield Mutant(name, operator.name, operator.dimension, path, place[0], *edit, *place[1:])


def _in_scripts(game: Game, coverage: Coverage, operators: Sequence[Operator]) -> Iterator[_Found]:
    fitting = {
        dimension: [item for item in operators if not isinstance(item, Fault) or item.looks_at(dimension)]
        for dimension in DIMENSIONS
    }
    for path, script in scripts_of(game, coverage).items():
        for site in sites(script, set(coverage[path])):
            for operator in fitting[site.dimension]:
                for edit in operator.edits(site):
                    function = site.functions[0] if site.functions else site.statement
                    line, statement = site.node.start_point.row + 1, site.statement.start_byte
                    yield operator, path, edit, line, statement, function.start_byte, function.end_byte


def _in_documents(game: Game, coverage: Coverage, operators: Sequence[Operator]) -> Iterator[_Found]:
    project = Project({path: content for path, content in game.files.items() if is_own(game, path)})
    able = [operator for operator in operators if isinstance(operator, FileOperator)]
    for document in (Document(path, project) for path in in_use(game, coverage) if path in project.files):
        packed = minified(document.path, document.source)
        for operator in able:
            for edit in operator.file_edits(document):
                if not any(edit.start in line for line in packed):
                    yield operator, document.path, edit, document.line_of(edit), NO_STATEMENT, 0, 0


def sample(game: Game, coverage: Coverage, operators: Sequence[Operator], count: int, seed: int) -> list[Mutant]:
    """Takes in turn from each dimension, its operators, and their code and other files. A larger count only adds."""
    shuffled = sorted(candidates(game, coverage, operators), key=lambda mutant: digest(seed, mutant.id))
    scripts = scripts_of(game, coverage)
    ordered = _balanced(shuffled, ("dimension", "operator", "is_code"))
    return list(islice((m for m in ordered if not m.is_code or scripts[m.file].parses_with([m.edit])), count))


def _balanced(mutants: Iterable[Mutant], by: Sequence[str]) -> Iterable[Mutant]:
    if not by:
        return mutants
    groups = defaultdict(list)
    for mutant in mutants:
        groups[getattr(mutant, by[0])].append(mutant)
    return _in_turn(_balanced(group, by[1:]) for group in groups.values())


def _in_turn(groups: Iterable[Iterable[T]]) -> Iterator[T]:
    return (item for item in chain.from_iterable(zip_longest(*groups)) if item is not None)
