"""Judges our own variants of a reference game. These functions are jobs for a `Pool`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from playproof.judge.mutation.mutants import Mutant, changes_of
from playproof.judge.player import Player
from playproof.judge.trees import Changes
from playproof.judge.validation.reference import referee_for
from playproof.judge.verdicts import Traces, Verdict, failing, readable

Outcome = Literal["caught", "survived", "crashed", "hung"]
_references: dict[Path, Traces] = {}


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


def reference_traces(player: Player, snapshot: Path) -> Traces:
    if snapshot not in _references:
        game = referee_for(snapshot).game
        _references.clear()
        _references[snapshot] = {key: player.play(game.build(), case) for key, case in game.plays.items()}
    return _references[snapshot]


def try_mutant(player: Player, snapshot: Path, mutant: Mutant) -> Trial:
    """Plays only the cases that run the mutated statement, except on the plain path."""
    reference = reference_traces(player, snapshot)
    unmoved = {key: trace for key, trace in reference.items() if mutant.statement not in trace.covered.get(mutant.file, ())}
    changes = changes_of(referee_for(snapshot).game.files, [mutant])
    return _try(player, snapshot, changes, {} if player.settings.plain else unmoved, stop_at_error=True)


def try_changes(player: Player, snapshot: Path, changes: Changes) -> Trial:
    """Plays every case, and gives the verdicts that a submission with these changes would get."""
    return _try(player, snapshot, changes, {}, stop_at_error=False)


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
