"""GameLogicBench: write one script, whose rules are checked on every tick of hidden, seeded scenarios."""

import random
import re
from collections import defaultdict
from collections.abc import Mapping, Sequence
from statistics import fmean
from typing import ClassVar

from playproof.judge.documents import Model
from playproof.judge.games import Game, snapshot_name
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks.common import play_all, task_files
from playproof.judge.trees import Tree
from playproof.judge.validation.solutions import SolutionStudy
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict, validity

KEEPS_TO_ITSELF = "driver-left-alone"
_DRIVER = re.compile(rb"^[^#\n]*?(Playproof[A-Z]\w+|\.playproof/)", re.MULTILINE)


class Logic(Model):
    corpus: ClassVar[str] = "logic"

    def tasks(self, name: str, study: Study) -> list[Task]:
        game, manifest = study.game, study.game.manifest
        assert isinstance(study, SolutionStudy) and manifest.logic
        study.notes += [f"no task: {flaw}" for flaw in study.flaws]
        task = Task(
            f"{name}-{game.name}",
            name,
            game.name,
            manifest.engine,
            snapshot_name(game.name, game.folder),
            f"Write `{manifest.isolated}`.",
            tier=manifest.logic.tier,
            capabilities=tuple(f"{key}/{tag}" for key, item in manifest.everything.items() for tag in item.tags),
        )
        return [] if study.flaws else [task]

    def most_tasks(self) -> int:
        return 1

    def workspace(self, task: Task, game: Game) -> Tree:
        return game.files.changed(task_files("logic.md.j2", task, game))

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        return self.workspace(task, game).changed(game.solved if (rng or random.Random(0)).random() < share else {})

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        """Its own process is what stops a script. Naming the driver could gain nothing, and fails it outright."""
        game = referee.game
        build = game.manifest.build(submission, game.files)
        assert build.guest
        own = {path: source for path, source in build.guest.files.items() if source != game.files.get(path)}
        named = (f"{path} reaches for the judge's driver" for path, source in own.items() if _DRIVER.search(source))
        return [validity(KEEPS_TO_ITSELF, next(named, None)), *referee.verdicts(play_all(player, game, build))]

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        cases = {verdict.case for verdict in verdicts} - {""}
        failed = {verdict.case for verdict in verdicts if verdict.status != "passed"}
        if "" in failed:
            return Score(0, 0, (f"0: {verdicts[0].observed}",))
        scenarios = {case.partition("/")[0] for case in cases} - {case.partition("/")[0] for case in failed}
        score = 0 if failed else 100
        line = f"{len(cases - failed)} of {len(cases)} cases pass, and all must: {score}"
        return Score(score, score, (line,), fixed=tuple(sorted(scenarios)))

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        tiers = defaultdict(list)
        for task, repeats in scores.items():
            tiers[task.tier].append(fmean(repeats))
        return {tier: fmean(found) for tier, found in sorted(tiers.items())}
