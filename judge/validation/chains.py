"""Proves a chain: each criterion is unmet until its own round's reference meets it, and no round breaks a thing."""

from pathlib import Path

from playproof.judge.chains import judge_of
from playproof.judge.errors import GameError
from playproof.judge.games import open_snapshot
from playproof.judge.player import Player
from playproof.judge.pool import Pool
from playproof.judge.trees import Changes
from playproof.judge.verdicts import Traces


def prove_chain(pool: Pool, snapshot: Path) -> Traces:
    game = open_snapshot(snapshot)
    for case in game.plays.values():
        pool.player.engine(game.manifest.engine).check(game.build(), case)
    rounds = [game.files, *judge_of(game).rounds()]
    jobs = [(snapshot, number, game.files.changes_to(files)) for number, files in enumerate(rounds)]
    if flaws := [flaw for found in pool.map(_flaws, jobs, f"ingest {game.name}") for flaw in found]:
        raise GameError("the chain is not valid:" + "".join(f"\n  {flaw}" for flaw in flaws[:20]))
    return {}


def _flaws(player: Player, snapshot: Path, number: int, changes: Changes) -> list[str]:
    judge = judge_of(open_snapshot(snapshot))
    files, order = judge.game.files.changed(changes), [request.dimension for request in judge.chain.requests]
    name = f"round {number}" if number else "the starting game"
    dimensions = order if number in (0, len(order)) else order[number - 1 : number]
    criteria = list(judge.verdicts(player, files, dimensions))
    must_pass = judge.regressions(player, files) + (criteria if number else [])
    flaws = [f"{name} fails {v.check}: {v.describe()}" for v in must_pass if v.status != "passed"]
    return flaws + [f"{name} meets {v.check} already" for v in criteria if not number and v.status == "passed"]
