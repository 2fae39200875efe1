"""SWE-Game's Brief-to-Game, GDD-to-Game and Skeleton Completion: build a whole game from its description."""

import json
import random
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import ClassVar, Self

from pydantic import Field, PositiveFloat, model_validator

from playproof.judge.cases import Build
from playproof.judge.construction import bindings, bots, demos, obligations
from playproof.judge.construction.blueprint import BRIEF, OWN_DOCUMENT, blueprint_of, has_blueprint, specification
from playproof.judge.construction.contract import CORE_SIGNALS, DOCUMENT, MEDIA, STAGE
from playproof.judge.construction.obligations import Entry, Obligation
from playproof.judge.construction.probe import MissingError, Probe
from playproof.judge.construction.scaffold import scaffold
from playproof.judge.documents import Model
from playproof.judge.games import TASK_FILES, Game, snapshot_name
from playproof.judge.manifest import Hook, Playable, Scenario, Signal
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks.common import play_all, playtest_file, render
from playproof.judge.trees import Tree, matches
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict, failing
from playproof.judge.visual.film import Shot, record
from playproof.judge.visual.rubric import Rubric

SHOT_TICKS = 180


class Construction(Model):
    detailed: ClassVar[bool] = True
    """Whether solvers get the design document, and are held to it."""
    weights: dict[str, PositiveFloat]
    visual_share: float = Field(0.15, ge=0, le=1)
    video: bool = True

    @model_validator(mode="after")
    def _every_weight_is_given(self) -> Self:
        components = type(self).model_fields["weights"].default
        if self.weights.keys() != components.keys():
            raise ValueError(f"weights: give {', '.join(components)}")
        return self

    def tasks(self, name: str, study: Study) -> list[Task]:
        game, player = study.game, study.pool.player
        if not has_blueprint(game):
            return []
        kept = _fair_checks(study) if self.detailed else ()
        origin = (game.name, game.manifest.engine, snapshot_name(game.name, game.folder))
        task = Task(f"{name}-{game.name}", name, *origin, f"Build {game.manifest.title}.", pass_to_pass=kept)
        if not self.video:
            return [task]
        film = record(player, *self.showing(task, game, game.files, player))
        media = {f"{number:02}.jpg": still.jpeg for number, still in enumerate(film.stills, 1)}
        media |= {"video.webm": film.video, ".gdignore": b""}
        return [replace(task, files=tuple((f"{MEDIA}/{path}", content) for path, content in media.items()))]

    def most_tasks(self) -> int:
        return 1

    def workspace(self, task: Task, game: Game) -> Tree:
        return Tree({**_assets(game), **self._papers(task, game)})

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        if (rng or random.Random(0)).random() >= share:
            return self.workspace(task, game)
        return self._reference(game).changed(self._papers(task, game))

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        game = referee.game
        blueprint, neutral = blueprint_of(game), specification(game, task.pass_to_pass)
        probe = self._probe(task, game, submission, player)
        if problems := bindings.fatal_problems(probe):
            error = MissingError(f"the bindings are not valid: {'; '.join(problems)}")
            names = [*(item.id for item in self._obligations(game)), *obligations.marked(neutral, blueprint)]
            return [obligations.failure(name, "The game keeps the interface.", error) for name in names]
        entry = Entry(probe, submission, dict(task.files))
        verdicts = [item.verdict(entry) for item in self._obligations(game)]
        if neutral.checks:
            found = _referee(neutral).verdicts(play_all(player, neutral, probe.build))
            verdicts += obligations.by_rule(neutral, blueprint, found)
        return verdicts

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        states = defaultdict(list)
        for verdict in verdicts:
            states[verdict.check.partition("/")[0]].append(verdict.state)
        parts = {name: states[name].count("shown") / len(states[name]) for name in self.weights}
        whole = sum(self.weights.values())
        objective = round(100 * sum(self.weights[name] * part for name, part in parts.items()) / whole, 9)
        terms = " + ".join(f"{w:g} * {n} {states[n].count('shown')}/{len(states[n])}" for n, w in self.weights.items())
        counts = ", ".join(f"{sum(v.state == s for v in verdicts)} {s}" for s in ("shown", "broken", "missing"))
        lines = (f"O = 100 * ({terms}) / {whole:g} = {objective:.2f}", f"obligations: {counts}")
        return Score(None, objective, lines, parts, tuple(v.check for v in verdicts if v.status == "passed"))

    def total(self, score: Score, looks: Mapping[str, float]) -> Score:
        share, visual = self.visual_share, looks["visual"]
        total = round((1 - share) * score.objective + share * visual, 9)
        line = f"{1 - share:g} * O {score.objective:.2f} + {share:g} * V {visual:.2f} = {total:.2f}"
        parts = score.parts | {"visual": visual / 100}
        return replace(score, score=total, arithmetic=(*score.arithmetic, line), parts=parts)

    def showing(self, task: Task, game: Game, submission: Tree, player: Player) -> tuple[Build, list[Shot]]:
        """The title, and a bot's play on each level."""
        probe = self._probe(task, game, submission, player)
        shots = [Shot("the title screen", probe.case(20))]
        for level in () if bindings.fatal_problems(probe) else probe.levels:
            shots.append(Shot(f"level {level}", bots.seek(probe, level, "gb_collectible", SHOT_TICKS, SHOT_TICKS)))
        return probe.build, shots

    def rubrics(self, game: Game) -> dict[str, Rubric]:
        return {"visual": blueprint_of(game).rubric}

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        return {}

    def _reference(self, game: Game) -> Tree:
        blueprint = blueprint_of(game)
        route = game.manifest.routes[blueprint.demo]
        demo = route.model_dump(mode="json", by_alias=True, exclude_defaults=True, include={"ticks", "inputs"})
        return game.files.changed(
            {blueprint.contract.demos: json.dumps([demo]).encode(), DOCUMENT: game.file(OWN_DOCUMENT)}
        )

    def _obligations(self, game: Game) -> list[Obligation]:
        found = [*obligations.core(blueprint_of(game)), *obligations.design(), *obligations.integration()]
        return [item for item in found if item.component in self.weights]

    def _playable(self, task: Task, game: Game) -> Playable:
        """A stranger's version starts from the usual entry, whatever the reference's is."""
        blueprint, manifest = blueprint_of(game), game.manifest
        detail = specification(game, task.pass_to_pass).manifest.public()
        (hook,) = manifest.hooks
        opening = {"title": "I start the first level and wait", "ticks": 120, "public": True}
        return Playable(
            engine=task.engine,
            viewport=manifest.viewport,
            vendored=manifest.library_paths,
            contract=blueprint.public(self.detailed),
            signals=detail.signals if self.detailed else {name: Signal(read=r) for name, r in CORE_SIGNALS.items()},
            hooks={hook: Hook(call=STAGE, doc="See TASK.md.")},
            scenarios={"level_1": Scenario.model_validate(opening | {"setup": {hook: {"level": 1}}})}
            | detail.scenarios,
            routes=detail.routes if self.detailed else {},
        )

    def _probe(self, task: Task, game: Game, submission: Tree, player: Player) -> Probe:
        playable = self._playable(task, game)
        assert playable.contract
        return Probe(player, playable.build(submission), playable.contract)

    def _papers(self, task: Task, game: Game) -> dict[str, bytes]:
        blueprint, playable = blueprint_of(game), self._playable(task, game)
        facts = {
            "task": task,
            "manifest": game.manifest,
            "blueprint": blueprint,
            "playable": playable,
            "contract": playable.contract,
            "detailed": self.detailed,
            "video": self.video,
            "weights": self.weights,
            "visual_share": self.visual_share,
            "assets": list(_assets(game)),
            "description": game.requirements if self.detailed else game.text(BRIEF),
            "obligations": self._obligations(game),
            "demos": demos,
        }
        texts = (render("construction.md.j2", facts), render("obligations.md.j2", facts), playtest_file(playable))
        return {name: text.encode() for name, text in zip(TASK_FILES, texts, strict=True)} | dict(task.files)


class Brief(Construction):
    detailed: ClassVar[bool] = False
    weights: dict[str, PositiveFloat] = Field({"mechanics": 0.35, "content": 0.15, "playability": 0.35, "design": 0.15})


class Gdd(Construction):
    weights: dict[str, PositiveFloat] = Field({"mechanics": 0.5, "content": 0.2, "playability": 0.3})


class Skeleton(Construction):
    weights: dict[str, PositiveFloat] = Field(
        {"mechanics": 0.45, "content": 0.18, "playability": 0.27, "scaffold": 0.1}
    )

    @property
    def head_start(self) -> float:
        return round(100 * self.weights["scaffold"] / sum(self.weights.values()), 9)

    def workspace(self, task: Task, game: Game) -> Tree:
        return _scaffold(task.engine, game).changed(super().workspace(task, game))


def _assets(game: Game) -> dict[str, bytes]:
    globs = blueprint_of(game).assets + game.manifest.library_paths
    return {path: content for path, content in game.files.items() if matches(path, globs)}


@lru_cache(maxsize=8)
def _scaffold(engine: str, game: Game) -> Tree:
    return scaffold(engine, game.manifest.title, blueprint_of(game).public(detailed=True))


@lru_cache(maxsize=4)
def _referee(neutral: Game) -> Referee:
    return Referee(neutral)


def _fair_checks(study: Study) -> tuple[str, ...]:
    """Those that need only roles and slots, less the rules that an empty scaffold would keep."""
    game, player, neutral = study.game, study.pool.player, specification(study.game)

    def failed(files: Tree) -> frozenset[str]:
        return failing(_referee(neutral).verdicts(play_all(player, neutral, neutral.manifest.build(files))))

    unfair = failed(game.files) | (game.checks.keys() - study.fair)
    lost = [name for name in unfair if name in neutral.checks and neutral.checks[name].is_route]
    study.notes += [f"the reference does not finish the certified route {name}" for name in lost]
    kept, empty = set(neutral.checks) - unfair, failed(_scaffold(game.manifest.engine, game))
    while True:
        rules = obligations.marked(specification(game, tuple(sorted(kept))), blueprint_of(game))
        if not (idle := {name for checks in rules.values() if empty.isdisjoint(checks) for name in checks}):
            return tuple(sorted(kept))
        kept -= idle
