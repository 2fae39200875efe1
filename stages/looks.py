"""Films submissions, and has the workspace's vision model review them once it has passed its validation."""

import json
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cached_property
from pathlib import Path
from typing import Any

from playproof.judge.construction.blueprint import blueprint_of, has_blueprint
from playproof.judge.errors import InputError, MachineError
from playproof.judge.games import Game, open_snapshot, read_game
from playproof.judge.player import Player
from playproof.judge.pool import Pool
from playproof.judge.tasks import Task
from playproof.judge.tracks import Filmed, Track
from playproof.judge.tracks.construction import Brief
from playproof.judge.trees import Changes
from playproof.judge.visual.critic import Critic
from playproof.judge.visual.film import Film, record
from playproof.judge.visual.flaws import flaws_of, is_blank
from playproof.judge.visual.probation import hearings
from playproof.stages import records
from playproof.stages.context import Context
from playproof.stages.tables import Row

NO_MODEL = "no vision model is set; name one as visual.judge in params.yaml"


def spare_references(context: Context) -> list[Game]:
    """What a vision model is validated on when no game of the plan has a blueprint."""
    found = []
    for folder in sorted(context.games.glob("[!.]*/construction")):
        try:
            found.append(read_game(folder.parent))
        except InputError:
            continue
    return [game for game in found if has_blueprint(game) and game.manifest.engine == "web"]


class Reviewer:
    def __init__(self, context: Context, pool: Pool) -> None:
        self._context, self._pool = context, pool
        settings = context.params.visual
        self._critic = Critic(context.asker(settings.judge), settings) if settings.judge else None

    @cached_property
    def probation(self) -> dict[str, Any]:
        """`status` is `passed`, `failed`, `absent`, or `unscored` after a fault that may pass."""
        if self._critic is None:
            return {"status": "absent", "reason": NO_MODEL}
        model, player = self._critic.asker.endpoint.model, self._pool.player
        planned = [
            game for game in map(open_snapshot, records.snapshots(self._context).values()) if has_blueprint(game)
        ]
        references: dict[str, dict[str, float]] = {}
        found = {"model": model, "references": references}
        for game in planned or spare_references(self._context):
            task = Task("", "", game.name, game.manifest.engine, "", "")
            try:
                stills = record(player, *Brief().showing(task, game, game.files, player)).stills
                heard = list(hearings(self._critic, blueprint_of(game).rubric, stills))
            except MachineError as error:
                return found | {"status": "unscored", "reason": f"{model} could not be validated: {error}"}
            references[game.name] = {hearing.variant: round(hearing.score, 4) for hearing in heard}
            for variant, score, _ in (hearing for hearing in heard if not hearing.passed):
                facts = f"{game.name} gets {heard[0].score:.1f}, and its version `{variant}` {score:.1f}"
                return found | {"status": "failed", "reason": f"{model} failed its validation: {facts}"}
        if not references:
            return found | {"status": "absent", "reason": f"no game with a blueprint is there to validate {model} on"}
        return found | {"status": "passed", "reason": None}

    def review(self, submissions: Sequence[tuple[Task, Changes | None]]) -> list[tuple[Row, Film | None]]:
        """A row of `looks.parquet` for each, less its labels. No changes means that nothing could be taken."""
        context = self._context
        jobs = [(records.snapshot_of(context, t), context.track(t.track), t, changes) for t, changes in submissions]
        films = self._pool.map(_film, jobs, "filming")
        provider = (
            self._critic.asker.endpoint.provider if self._critic and self.probation["status"] == "passed" else None
        )
        with ThreadPoolExecutor(context.params.solve.at_once(provider)) as threads:
            found = list(threads.map(self._row, [task for task, _ in submissions], films))
        return [(row, film if isinstance(film, Film) else None) for row, film in zip(found, films, strict=True)]

    def _row(self, task: Task, film: Film | str) -> Row:
        if isinstance(film, str):
            return {"status": "unscored", "reason": film}
        row: Row = {"flaws": flaws_of(film)}
        if self.probation["status"] != "passed" or self._critic is None:
            is_passing = self.probation["status"] == "unscored"
            return row | {"status": "unscored" if is_passing else "waiting", "reason": self.probation["reason"]}
        track = self._context.track(task.track)
        assert isinstance(track, Filmed)
        rubrics = track.rubrics(open_snapshot(records.snapshot_of(self._context, task)))
        if all(map(is_blank, film.stills)):
            return row | {"status": "scored", "by_model": dict.fromkeys(rubrics, 0.0)}
        try:
            reviews = {name: self._critic.review(rubric, film.stills) for name, rubric in rubrics.items()}
        except MachineError as error:
            return row | {"status": "unscored", "reason": str(error)}
        marks = {name: [[m.model_dump() for m in repeat] for repeat in r.marks] for name, r in reviews.items()}
        return row | {
            "status": "scored",
            "by_model": {name: review.score for name, review in reviews.items()},
            "sd": {name: review.sd for name, review in reviews.items() if review.sd is not None},
            "marks": json.dumps(marks),
        }


def _film(player: Player, snapshot: Path, track: Track, task: Task, changes: Changes | None) -> Film | str:
    """Or why the machine could not."""
    assert isinstance(track, Filmed)
    if changes is None:
        return Film(stills=[], video=b"", cut_short=[])
    game = open_snapshot(snapshot)
    try:
        return record(player, *track.showing(task, game, track.workspace(task, game).changed(changes), player))
    except MachineError as error:
        return f"it could not be filmed: {error}"
