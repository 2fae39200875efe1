"""Proves that a reference game loads, replays the same and passes its own checks."""

from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path

from playproof.judge.errors import GameError
from playproof.judge.games import Game, open_snapshot
from playproof.judge.player import Player
from playproof.judge.pool import Pool
from playproof.judge.traces import Trace
from playproof.judge.validation.reports import verify_wording
from playproof.judge.verdicts import Referee, Traces, readable

MAX_LISTED = 12


@lru_cache(maxsize=4)
def referee_for(snapshot: Path) -> Referee:
    return Referee(open_snapshot(snapshot))


def prove(pool: Pool, snapshot: Path) -> Traces:
    """The reference's traces, or a `GameError` that says what is wrong with the game."""
    referee = referee_for(snapshot)
    game = referee.game
    verify_wording(game)
    for case in game.plays.values():
        pool.player.engine(game.manifest.engine).check(game.build(), case)
    jobs = [(snapshot, key) for key in game.plays]
    traces = dict(zip(game.plays, pool.map(_play_twice, jobs, f"ingest {game.name}"), strict=True))
    if unread := game.labels.keys() - readable(traces.values()):
        raise GameError(f"no case could read the signal {', '.join(sorted(unread))}; check its expression")
    failures = {verdict.check: verdict for verdict in reversed(referee.verdicts(traces)) if verdict.status != "passed"}
    if failures:
        lines = [f"{name}: {verdict.describe()}" for name, verdict in reversed(failures.items())]
        raise GameError(f"the game fails {len(lines)} of its own checks:" + _listed(lines))
    return traces


def _listed(lines: list[str]) -> str:
    rest = [f"and {len(lines) - MAX_LISTED} more"] if len(lines) > MAX_LISTED else []
    return "".join(f"\n  {line}" for line in lines[:MAX_LISTED] + rest)


def _play_twice(player: Player, snapshot: Path, key: str) -> Trace:
    """The tuned and the plain path have cache keys of their own, so neither answers for the other."""
    referee = referee_for(snapshot)
    game, case = referee.game, referee.game.plays[key]
    name = _name_of(game, key)
    trace = player.play(game.build(), case)
    if problem := referee.breakdown(trace):
        raise GameError(f"{name}: {problem[2]}" + ("" if problem[1] is None else f" at tick {problem[1]}"))
    if lost := [event for event in trace.events if event.kind == "input" and not name.startswith("the control")]:
        raise GameError(f"{name}, tick {lost[0].tick}: {lost[0].text}")
    if difference := trace.first_difference(player.play(game.build(), case, plain=True)):
        player.forget(game.build(), case)
        raise GameError(f"{name} does not replay the same twice: {difference}")
    return trace


def _name_of(game: Game, key: str) -> str:
    cases = [name for name, planned in game.cases.items() if planned.case.digest == key]
    controls = [f"the control of {name}" for name, p in game.cases.items() if p.control and p.control.digest == key]
    return (cases + controls)[0]


def idle_seeds(game: Game, traces: Traces) -> Iterable[str]:
    """The cases whose seed changes nothing: an earlier seed of the scenario gives the same trace."""
    seen = set()
    for name, planned in game.cases.items():
        key = (planned.scenario_name, traces[planned.case.digest].behaviour)
        if key in seen:
            yield name
        seen.add(key)
