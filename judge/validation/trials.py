"""Judges our own variants of a reference game. These functions are jobs for a `Pool`."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal

from playproof.judge.errors import MachineError
from playproof.judge.mutation.mutants import Mutant, changes_of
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


def try_mutant(player: Player, snapshot: Path, mutant: Mutant) -> Trial:
    """Plays only the cases that run the mutated statement, except on the plain path."""
    reference = reference_traces(player, snapshot)
    unmoved = {
        key: trace for key, trace in reference.items() if mutant.statement not in trace.covered.get(mutant.file, ())
    }
    changes = changes_of(referee_for(snapshot).game.files, [mutant])
    return _try(player, snapshot, changes, {} if player.settings.plain else unmoved, stop_at_error=True)


def try_changes(player: Player, snapshot: Path, changes: Changes, checks: frozenset[str] | None = None) -> Trial:
    """The verdicts that a submission with these changes would get. With `checks`, only theirs are meaningful."""
    known: dict[str, Trace] = {}
    if checks is not None:
        cases = referee_for(snapshot).game.cases.values()
        needed = [planned for planned in cases if any(check.id in checks for check in planned.checks)]
        keys = {case.digest for planned in needed for case in (planned.case, planned.control) if case}
        known = {key: trace for key, trace in reference_traces(player, snapshot).items() if key not in keys}
    return _try(player, snapshot, changes, known, stop_at_error=False)


def _try(player: Player, snapshot: Path, changes: Changes, known: Traces, stop_at_error: bool) -> Trial:
    referee, reference = referee_for(snapshot), reference_traces(player, snapshot)
    game, build = referee.game, referee.game.build(changes)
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
