"""Another benchmark's tasks: change a project until that benchmark's own test, run inside the engine, passes."""

import random
import re
from collections.abc import Mapping, Sequence
from typing import ClassVar

from playproof.judge.documents import Model
from playproof.judge.games import TASK_FILES, Game, snapshot_name
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks.common import task_files
from playproof.judge.trees import Tree
from playproof.judge.validation.in_engine import run_test
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict, validity

KEEPS_TO_ITSELF = "launcher-left-alone"
_MAY_HOLD_CODE = (".gd", ".tscn", ".tres", ".godot")
_LAUNCHER = re.compile(rb"^[^#\n]*?(\.playproof\b|_from_stdin\b|/dev/stdin|\"/proc/)", re.MULTILINE)


class Patch(Model):
    corpus: ClassVar[str] = "patch"
    in_engine: ClassVar[bool] = True

    def tasks(self, name: str, study: Study) -> list[Task]:
        game = study.game
        snapshot = snapshot_name(game.name, game.folder)
        return [Task(f"{name}-{game.name}", name, game.name, game.manifest.engine, snapshot, game.instruction)]

    def most_tasks(self) -> int:
        return 1

    def workspace(self, task: Task, game: Game) -> Tree:
        """The instruction is all that the benchmark tells a solver, so there are no requirements beside it."""
        return game.files.changed({**task_files("patch.md.j2", task, game), "REQUIREMENTS.md": None})

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        return self.workspace(task, game).changed(game.solved if (rng or random.Random(0)).random() < share else {})

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]:
        game, files = referee.game, submission.changed(dict.fromkeys(TASK_FILES))
        own = {path: source for path, source in files.items() if source != game.files.get(path)}
        named = (
            f"{path} reaches for the test's launcher or the process's memory"
            for path, source in own.items()
            if path.endswith(_MAY_HOLD_CODE) and _LAUNCHER.search(source)
        )
        return [validity(KEEPS_TO_ITSELF, next(named, None)), run_test(player, game, files)]

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        kept, test = verdicts
        if kept.status != "passed":
            return Score(0, 0, (f"0: {kept.observed}",))
        score = 100 if test.status == "passed" else 0
        return Score(score, score, (f"The benchmark's own in-engine test {test.status}: {score}",))

    def headline(self, score: float) -> float:
        return score

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        return {}
