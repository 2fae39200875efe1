"""What all tracks on a game share: the files that explain a task, and playing a submission."""

from collections.abc import Mapping
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

import jinja2
import yaml

from playproof.judge.cases import Build
from playproof.judge.games import TASK_FILES, Game
from playproof.judge.manifest import Playable
from playproof.judge.player import Player
from playproof.judge.tasks import Task
from playproof.judge.traces import Trace
from playproof.judge.verdicts import Traces


def task_files(template: str, task: Task, game: Game) -> dict[str, bytes]:
    facts = {"task": task, "manifest": game.manifest, "labels": game.labels, "protected": game.protected}
    texts = (render(template, facts), game.requirements, _playtest(game))
    return {name: text.encode() for name, text in zip(TASK_FILES, texts, strict=True)}


def render(template: str, facts: Mapping[str, Any]) -> str:
    return _templates().get_template(template).render(facts)


def playtest_file(playable: Playable) -> str:
    public = playable.model_dump(mode="json", by_alias=True, exclude_defaults=True)
    return yaml.safe_dump(public, sort_keys=False, allow_unicode=True, default_flow_style=None, width=120)


def play_all(player: Player, game: Game, build: Build) -> Traces:
    traces: dict[str, Trace] = {}
    loads = False
    for key, case in game.plays.items():
        traces[key] = player.play(build, case)
        if traces[key].stopped and not loads:
            # A game that does not even load fails every case, without waiting out the limit on each.
            if reason := player.play(build, case.but(ticks=1, inputs=(), setup=(), storage={})).stopped:
                return {key: Trace.halted(case.ticks, case.watch, reason) for key, case in game.plays.items()}
            loads = True
    return traces


@lru_cache(maxsize=4)
def _playtest(game: Game) -> str:
    return playtest_file(game.manifest.public())


@cache
def _templates() -> jinja2.Environment:
    loader = jinja2.FileSystemLoader(Path(__file__).parent)
    return jinja2.Environment(loader=loader, trim_blocks=True, undefined=jinja2.StrictUndefined, auto_reload=False)
