"""Finds a game's possible mutants, and draws a seeded, balanced sample of them."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import chain, islice, zip_longest
from typing import TypeVar

from playproof.judge import syntax
from playproof.judge.games import Game
from playproof.judge.hashing import digest
from playproof.judge.mutation.operators import Operator
from playproof.judge.mutation.sites import Dimension, Script, sites
from playproof.judge.syntax import Edit
from playproof.judge.trees import Changes, Tree, matches
from playproof.judge.verdicts import Traces

T = TypeVar("T")
Coverage = Mapping[str, Collection[int]]
"""For each file, the statements that ran in any case."""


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
    """The files that ran, and that a solver may change."""
    return {path: Script(path, game.files[path]) for path in coverage if not matches(path, game.protected)}


def candidates(game: Game, coverage: Coverage, operators: Sequence[Operator]) -> Iterator[Mutant]:
    for path, script in scripts_of(game, coverage).items():
        seen: set[Edit] = set()
        for site in sites(script, set(coverage[path])):
            function = site.functions[0] if site.functions else site.statement
            for operator in operators:
                for edit in operator.edits(site):
                    if edit in seen or script.source[edit.start : edit.end] == edit.text:
                        continue
                    seen.add(edit)
                    yield Mutant(
                        digest(game.name, path, edit.start, edit.end, edit.text.hex())[:10],
                        operator.name,
                        operator.dimension,
                        path,
                        site.node.start_point.row + 1,
                        *edit,
                        site.statement.start_byte,
                        function.start_byte,
                        function.end_byte,
                    )


def sample(game: Game, coverage: Coverage, operators: Sequence[Operator], count: int, seed: int) -> list[Mutant]:
    """Takes from each dimension in turn, and within it from each operator. A larger count only adds mutants."""
    groups: dict[str, dict[str, list[Mutant]]] = defaultdict(lambda: defaultdict(list))
    for mutant in sorted(candidates(game, coverage, operators), key=lambda mutant: digest(seed, mutant.id)):
        groups[mutant.dimension][mutant.operator].append(mutant)
    scripts = scripts_of(game, coverage)
    ordered = _in_turn(_in_turn(by_operator.values()) for by_operator in groups.values())
    return list(islice((mutant for mutant in ordered if scripts[mutant.file].parses_with([mutant.edit])), count))


def _in_turn(groups: Iterable[Iterable[T]]) -> Iterator[T]:
    return (item for item in chain.from_iterable(zip_longest(*groups)) if item is not None)
