"""Exports tasks for Harbor, and judges one inside Harbor's separate verifier."""

import re
import sys
from pathlib import Path
from typing import Any

import tomlkit
from pydantic import BaseModel, TypeAdapter

from playproof.judge import scoring
from playproof.judge.errors import InputError, MachineError, PlayproofError
from playproof.judge.games import open_snapshot
from playproof.judge.player import Player, PlaySettings
from playproof.judge.progress import say
from playproof.judge.sandboxes import Limits
from playproof.judge.tracks import Filmed, InRounds, find_track
from playproof.judge.trees import Tree, read_folder
from playproof.stages import records, tables
from playproof.stages.context import Context

IMAGE = "playproof"
_ENVIRONMENT = f"ARG IMAGE={IMAGE}\nFROM $IMAGE\nCOPY workspace /app\nWORKDIR /app\n"
_VERIFIER = f"ARG IMAGE={IMAGE}\nFROM $IMAGE\nCOPY . /tests\n"
_TEST = '#!/bin/sh\nexec playproof-harbor "$(dirname "$0")" "${APP:-/app}" "${VERIFIER_LOGS:-/logs/verifier}"\n'
_SOLVE = """#!/bin/sh
set -e
here=$(cd "$(dirname "$0")" && pwd)
cd "${APP:-/app}"
xargs -0 rm -f -- <"$here/deleted"
tar -x -f "$here/solved.tar"
"""


class Terms(BaseModel):
    track: dict[str, Any]
    limits: Limits
    engine_version: str


def export_harbor(context: Context, folder: Path) -> str:
    """Those tasks whose score needs neither a model nor rounds."""
    rows, written = tables.TASKS.read(context.data), 0
    versions = {row["game"]: row["engine_version"] for row in tables.GAMES.read(context.data)}
    for row in rows:
        task = records.task(row)
        track, game = context.track(task.track), open_snapshot(snapshot := records.snapshot_of(context, task))
        if isinstance(track, Filmed | InRounds):
            continue
        workspace = track.workspace(task, game)
        fix = workspace.changes_to(track.solution(task, game))
        settings = TypeAdapter(type(track)).dump_python(track, mode="json")
        terms = Terms(track=settings, limits=context.params.limits, engine_version=versions[task.game])
        config = {
            "artifacts": ["/app"],
            "metadata": {name: getattr(task, name) for name in ("id", "track", "game", "engine")},
            "agent": {"timeout_sec": 3600.0},
            "verifier": {"timeout_sec": 1800.0, "environment_mode": "separate"},
            "environment": {"cpus": 2, "memory_mb": 4096},
        }
        texts = {
            "task.toml": tomlkit.dumps(config),
            "environment/Dockerfile": _ENVIRONMENT,
            "solution/solve.sh": _SOLVE,
            "solution/deleted": "".join(f"{path}\0" for path, content in fix.items() if content is None),
            "tests/Dockerfile": _VERIFIER,
            "tests/test.sh": _TEST,
            "tests/terms.json": terms.model_dump_json(),
        }
        files = {path: text.encode() for path, text in texts.items()} | {
            "instruction.md": workspace["TASK.md"],
            "solution/solved.tar": Tree({path: text for path, text in fix.items() if text is not None}).archive(),
            f"tests/{snapshot.name}": snapshot.read_bytes(),
            **{f"environment/workspace/{path}": content for path, content in workspace.items()},
        }
        Tree(files).write(home := folder / re.sub(r"[^\w.-]", "-", task.id))
        tables.TASKS.write(home / "tests", [row])
        for script in ("solution/solve.sh", "tests/test.sh"):
            (home / script).chmod(0o755)
        written += 1
    return f"{written} of {len(rows)} tasks"


def verify() -> None:
    """`playproof-harbor TESTS APP LOGS`. A fault of the machine writes no reward, which Harbor takes for an error."""
    if len(sys.argv) != 4:
        sys.exit("usage: playproof-harbor TESTS APP LOGS. It is for an exported task's test.sh.")
    tests, app, logs = map(Path, sys.argv[1:])
    try:
        reward = _reward(tests, app)
    except PlayproofError as error:
        sys.exit(f"error: {error}")
    logs.mkdir(parents=True, exist_ok=True)
    (logs / "reward.txt").write_text(f"{reward:g}\n")


def _reward(tests: Path, app: Path) -> float:
    (task,), terms = (
        map(records.task, tables.TASKS.read(tests)),
        Terms.model_validate_json((tests / "terms.json").read_bytes()),
    )
    track, game = find_track(task.track, terms.track), open_snapshot(tests / task.snapshot)
    if not app.is_dir():
        raise MachineError(f"{app} did not reach the verifier")
    try:
        changes = track.workspace(task, game).changes_to(read_folder(app))
    except InputError as error:
        say(str(error))
        return 0
    with Player(PlaySettings(limits=terms.limits)) as player:
        if (installed := player.engine(game.manifest.engine).version()) != terms.engine_version:
            raise MachineError(f"the task was validated on {terms.engine_version}, and this is {installed}")
        score = track.score(task, scoring.judge_changes(player, tests / task.snapshot, track, task, changes))
    say("\n".join(score.arithmetic))
    return score.objective / 100
