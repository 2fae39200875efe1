"""SWE-Game's cross-engine port: a Godot game rewritten for the browser, and judged by its own checks."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import ClassVar

from pydantic import Field, PositiveFloat

from playproof.judge.construction import obligations, porting
from playproof.judge.construction.blueprint import FOLDER, blueprint_of
from playproof.judge.construction.contract import SOURCE
from playproof.judge.construction.obligations import Obligation
from playproof.judge.games import Game
from playproof.judge.manifest import Playable
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks import has_reference
from playproof.judge.tracks.construction import Construction
from playproof.judge.trees import Tree
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict, validity

NATIVE = "native-port"


class Port(Construction):
    target: ClassVar[str] = "web"
    platform: ClassVar[str] = "the browser"
    counts_verdicts: ClassVar[bool] = False
    weights: dict[str, PositiveFloat] = Field(
        {"mechanics": 0.35, "playability": 0.25, "structure": 0.15, "stability": 0.1}
    )

    def tasks(self, name: str, study: Study) -> list[Task]:
        """A reference port shows that the checks can be met on the other engine."""
        game = study.game
        if game.manifest.engine != "godot" or (has_reference(self) and not self._reference(game)):
            return []
        tasks = []
        for task in super().tasks(name, study):
            census = (porting.CENSUS, porting.census(self._probe(task, game, game.files, study.pool.player)))
            brief = f"Port {game.manifest.title} to {self.platform}."
            tasks.append(replace(task, engine=self.target, brief=brief, files=(*task.files, census)))
        return tasks

    def workspace(self, task: Task, game: Game) -> Tree:
        return Tree({**{f"{SOURCE}/{path}": text for path, text in game.files.items()}, **self._papers(task, game)})

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        if wrapper := porting.wrapping(submission, referee.game.files):
            return [validity(NATIVE, wrapper)]
        verdicts = super().judge(task, referee, submission, player)
        return [replace(verdict, check=verdict.check.replace("content/", "mechanics/", 1)) for verdict in verdicts]

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        if verdicts[0].check == NATIVE:
            return Score(None, 0, (f"0: it is no native port: {verdicts[0].observed}",), {NATIVE: 0})
        return super().score(task, verdicts)

    def total(self, score: Score, looks: Mapping[str, float]) -> Score:
        return super().total(score, {"visual": 0} if NATIVE in score.parts else looks)

    def _reference(self, game: Game) -> Tree:
        return game.folder.under(f"{FOLDER}/ports/{self.target}")

    def _obligations(self, game: Game) -> list[Obligation]:
        return [*obligations.core(blueprint_of(game)), *porting.structure(), *porting.stability()]

    def _playable(self, task: Task, game: Game) -> Playable:
        playable = super()._playable(task, game)
        assert playable.contract
        return playable.model_copy(update={"contract": playable.contract.model_copy(update={"demos": "ops.json"})})
