"""Judges our own variants of a reference game. These functions are jobs for a `Pool`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Literal

from playproof.judge.errors import MachineError
from playproof.judge.mutation.mutants import Mutant, changes_of, moved
from playproof.judge.player import Player
from playproof.judge.traces import Trace
from playproof.judge.trees import Changes
from playproof.judge.validation.reference import referee_for
from playproof.judge.verdicts import Traces, Verdict, failing, readable

Outcome = Literal["caught", "survived", "crashed", "hung"]


@dataclass(frozen=True)
class Trial:
    outcome: Outcome
    """A variant that crashes or hangs fails every check, and so proves nothing about any."""
    failures: tuple[Verdict, ...] = ()
    changed: bool = True
    """Whether any signal or event differed from the reference's."""

    @property
    def failed(self) -> frozenset[str]:
        return failing(self.failures)


@lru_cache(maxsize=1)
def reference_traces(player: Player, snapshot: Path) -> Traces:
    game = referee_for(snapshot).game
    traces = {key: player.play(game.build(), case) for key, case in game.plays.items()}
    if reason := next((trace.stopped for trace in traces.values() if trace.stopped), None):
        raise MachineError(f"{game.name} played to its end when it was ingested, and now it {reason}")
    return traces


@lru_cache(maxsize=1)
def takes_shortcuts(player: Player, snapshot: Path) -> bool:
    """Whether the shortcuts that suit only some games give this one's trace in every case."""
    game, reference = referee_for(snapshot).game, reference_traces(player, snapshot)
    return not player.settings.plain and all(
        player.play(game.build(proven=True), case).behaviour == reference[key].behaviour
        for key, case in game.plays.items()
    )


def try_mutant(player: Player, snapshot: Path, mutant: Mutant) -> Trial:
    """Plays only the cases that run the mutated statement, if there is one and this is not the plain path."""
    reference = reference_traces(player, snapshot)
    unmoved = {
        key: trace for key, trace in reference.items() if mutant.statement not in trace.covered.get(mutant.file, ())
    }
    changes = changes_of(referee_for(snapshot).game.files, [mutant])
    return _try(
        player, snapshot, changes, unmoved if mutant.is_code and not player.settings.plain else {}, stop_at_error=True
    )


def try_changes(player: Player, snapshot: Path, changes: Changes, checks: frozenset[str] | None = None) -> Trial:
    """The verdicts that a submission with these changes would get. With `checks`, only theirs are meaningful."""
    known: dict[str, Trace] = {}
    if checks is not None:
        cases = referee_for(snapshot).game.cases.values()
        needed = [planned for planned in cases if any(check.id in checks for check in planned.checks)]
        keys = {case.digest for planned in needed for case in (planned.case, planned.control) if case}
        known = {key: trace for key, trace in reference_traces(player, snapshot).items() if key not in keys}
    return _try(player, snapshot, changes, known, stop_at_error=False)


def try_without(player: Player, snapshot: Path, mutants: Sequence[Mutant], fixed: Mutant) -> Trial:
    """All the mutants but one. A case that never enters that one's function plays as it does with all of them."""
    game = referee_for(snapshot).game
    others = [mutant for mutant in mutants if mutant != fixed]
    nearby = [mutant for mutant in mutants if mutant.file == fixed.file]
    inside = [mutant for mutant in nearby if fixed.function_start <= mutant.start < fixed.function_end]
    known: dict[str, Trace] = {}
    # Only an edit that is alone in a function leaves statements there that tell whether the function ran.
    if fixed.is_code and inside == [fixed] and fixed.function_start < fixed.statement and not player.settings.plain:
        start, end = (moved(offset, nearby) for offset in (fixed.function_start, fixed.function_end))
        together = replace(game.build(changes_of(game.files, mutants), takes_shortcuts(player, snapshot)), covers=True)
        traces = {key: player.play(together, case) for key, case in game.plays.items()}
        known = {
            key: trace for key, trace in traces.items() if not trace.stopped and not trace.ran(fixed.file, start, end)
        }
    return _try(player, snapshot, changes_of(game.files, others), known, stop_at_error=False)


def _try(player: Player, snapshot: Path, changes: Changes, known: Traces, stop_at_error: bool) -> Trial:
    referee, reference = referee_for(snapshot), reference_traces(player, snapshot)
    game, build = referee.game, referee.game.build(changes, takes_shortcuts(player, snapshot))
    traces, crashed = dict(known), False
    for key, case in game.plays.items():
        if key in traces:
            continue
        trace = traces[key] = player.play(build, case)
        if trace.stopped:
            return Trial("hung")
        crashed = crashed or referee.breakdown(trace) is not None
        if crashed and stop_at_error:
            return Trial("crashed")
    failures = tuple(verdict for verdict in referee.verdicts(traces) if verdict.status != "passed")
    if crashed or game.labels.keys() - readable(traces.values()):
        return Trial("crashed", failures)
    changed = any(trace.behaviour != reference[key].behaviour for key, trace in traces.items())
    return Trial("caught" if failures else "survived", failures, changed)
