"""Plays batches of cases on a game that has no checks yet."""

from collections.abc import Sequence
from dataclasses import dataclass

from playproof.judge.cases import Build, Case
from playproof.judge.pool import Pool, play_spread
from playproof.judge.traces import Trace

Statements = frozenset[tuple[str, int]]


@dataclass
class Playground:
    pool: Pool
    build: Build

    def play(self, cases: Sequence[Case], build: Build | None = None) -> list[Trace]:
        return play_spread(self.pool, build or self.build, cases)


def statements(trace: Trace) -> Statements:
    return frozenset((path, offset) for path, offsets in trace.covered.items() for offset in offsets)
