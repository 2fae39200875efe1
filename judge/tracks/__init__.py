"""A track makes tasks, lays out the solver's workspace, judges a submission and scores its verdicts."""

import random
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from playproof.judge import documents, plugins
from playproof.judge.games import Game
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.trees import Tree
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict

BUILT_IN = {
    "repair": "playproof.judge.tracks.repair:Repair",
    "multifix": "playproof.judge.tracks.multifix:Multifix",
    "logic": "playproof.judge.tracks.logic:Logic",
    "patch": "playproof.judge.tracks.patch:Patch",
}
IMPORTED = "patch"
"""The track of other benchmarks' tasks, and their folder."""
CORPORA = ("games", "logic", IMPORTED)
"""The folders of a workspace's `data/` that tasks are made from."""


class Track(Protocol):
    """A pydantic model or dataclass, whose fields are its settings in `params.yaml`."""

    def tasks(self, name: str, study: Study) -> list[Task]:
        """The game's tasks on this track, which goes by `name`."""

    def most_tasks(self) -> int:
        """How many tasks one game can give."""

    def workspace(self, task: Task, game: Game) -> Tree:
        """All that the solver sees."""

    def solution(self, task: Task, game: Game, share: float = 1, rng: random.Random | None = None) -> Tree:
        """The workspace with the reference solution, or with a random share of it."""

    def judge(self, task: Task, referee: Referee, submission: Tree, player: Player) -> list[Verdict]: ...

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score: ...

    def headline(self, score: float) -> float:
        """What a task's score adds to the track's headline, which is the mean of these."""

    def extras(self, scores: Mapping[Task, Sequence[float]]) -> dict[str, float]:
        """Further figures for a solver, from each task's scores over the repeats."""


def corpus_of(track: Track) -> str:
    """A track names the folder that it makes its tasks from in `corpus`, unless that is the reference games'."""
    return getattr(track, "corpus", CORPORA[0])


def is_in_engine(track: Track) -> bool:
    """A track sets `in_engine` if its verdicts come from tests inside the game, and not from checks of a trace."""
    return getattr(track, "in_engine", False)


def find_track(name: str, settings: Mapping[str, Any] | None = None) -> Track:
    kind = plugins.find("track", name, BUILT_IN)
    track: Track = documents.validate(kind, settings or {}, f"params.yaml: tracks.{name}")
    return track
