"""Replays a failed case on the submission and on the reference, to show them side by side."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from playproof.judge.errors import MachineError
from playproof.judge.games import TASK_FILES, open_snapshot
from playproof.judge.player import Player
from playproof.judge.tasks import Task
from playproof.judge.tracks import Track
from playproof.judge.trees import Changes
from playproof.judge.verdicts import Verdict
from playproof.judge.visual.film import STRIDE, Shot, record

BEFORE, AFTER = 150, 40
"""The ticks that are filmed, round the first bad one."""
MAX_SIGNALS = 3


@dataclass
class Replay:
    signals: dict[str, tuple[list[Any], list[Any]]] = field(default_factory=dict)
    """By label: the submission's values, and the reference's."""
    videos: dict[str, bytes] = field(default_factory=dict)
    start: int = 0
    trouble: str = ""


def replay(
    player: Player, snapshot: Path, track: Track, task: Task, changes: Changes, verdict: Verdict, filmed: bool
) -> Replay:
    game, found = open_snapshot(snapshot), Replay()
    versions = {"submission": track.workspace(task, game).changed(changes), "reference": track.solution(task, game)}
    builds = {
        n: game.manifest.build(files.changed(dict.fromkeys(TASK_FILES)), game.files) for n, files in versions.items()
    }
    case = game.cases[verdict.case].case
    try:
        ours, theirs = (player.play(build, case) for build in builds.values())
        values = {name: (ours.values(name), theirs.values(name)) for name in game.labels}

        def interest(name: str) -> tuple[bool, int]:
            pairs = enumerate(zip(*values[name], strict=True))
            apart = next((tick for tick, (one, other) in pairs if one != other), case.ticks)
            return game.labels[name] not in (verdict.subject or ""), apart

        ranked = [name for name in sorted(values, key=interest) if interest(name) != (True, case.ticks)]
        found.signals = {game.labels[name]: values[name] for name in ranked[:MAX_SIGNALS]}
        moment = case.ticks if verdict.tick is None else verdict.tick
        found.start = max(moment - BEFORE, 0)
        shot = Shot(verdict.case, case.but(ticks=max(min(moment + AFTER, case.ticks), STRIDE)), found.start)
        found.videos = {name: record(player, build, [shot]).video for name, build in builds.items() if filmed}
    except MachineError as error:
        found.trouble = str(error)
    return found
