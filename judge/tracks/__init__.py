"""A track makes tasks, lays out the solver's workspace, judges a submission and scores its verdicts."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol, runtime_checkable

from playproof.judge import documents, plugins
from playproof.judge.cases import Build
from playproof.judge.errors import MachineError
from playproof.judge.games import Game
from playproof.judge.player import Player
from playproof.judge.tasks import Score, Task
from playproof.judge.trees import Tree
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Referee, Verdict

if TYPE_CHECKING:
    from playproof.judge.asking import Asker
    from playproof.judge.gateway import Endpoint
    from playproof.judge.visual.film import Shot
    from playproof.judge.visual.rubric import Rubric

BUILT_IN = {
    "repair": "playproof.judge.tracks.repair:Repair",
    "multifix": "playproof.judge.tracks.multifix:Multifix",
    "logic": "playproof.judge.tracks.logic:Logic",
    "brief": "playproof.judge.tracks.construction:Brief",
    "gdd": "playproof.judge.tracks.construction:Gdd",
    "skeleton": "playproof.judge.tracks.construction:Skeleton",
    "generate": "playproof.judge.tracks.generate:Generate",
    "optimize": "playproof.judge.tracks.optimize:Optimize",
    "port": "playproof.judge.tracks.port:Port",
    "port-unity": "playproof.judge.tracks.unity_port:UnityPort",
    "patch": "playproof.judge.tracks.patch:Patch",
}
IMPORTED = "patch"
"""The track of other benchmarks' tasks, and their folder."""
CORPORA = ("games", "logic", "briefs", "chains", IMPORTED)
"""The folders of a workspace's `data/` that tasks are made from."""
ROUNDS = ".rounds"
"""In a submission, `N.patch` there leads from the workspace to what it was after round N."""
WEIGHTS = "weights.json"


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


@runtime_checkable
class Filmed(Protocol):
    """A track whose score has a part for looks. Its `score` gives only the objective one."""

    def showing(self, task: Task, game: Game, submission: Tree, player: Player) -> tuple[Build, list["Shot"]]:
        """What the judge records."""

    def rubrics(self, game: Game) -> dict[str, "Rubric"]:
        """By the name of the measure that each gives."""

    def total(self, score: Score, looks: Mapping[str, float]) -> Score: ...


@dataclass(frozen=True)
class Aids:
    player: Player
    asker: Callable[["Endpoint"], "Asker"]
    local: Path
    whole: bool = True
    """Whether the submissions are all that the workspace has, so that something may be frozen from them."""


@runtime_checkable
class Preparing(Protocol):
    """A track that looks over all submissions to a task before any is judged."""

    def prepare(self, task: Task, game: Game, submissions: Sequence[Tree], aids: Aids) -> list[Task | MachineError]:
        """For each submission, the task as it is to be judged, or why it cannot be yet."""


@runtime_checkable
class InRounds(Protocol):
    def rounds(self, task: Task, game: Game) -> list[str]:
        """The requests, which a solver gets one at a time on one workspace."""


@runtime_checkable
class Weighing(Protocol):
    """A track whose scores depend on how all solvers did. It finds the result among its task's files, as `WEIGHTS`."""

    def weigh(self, results: Mapping[str, Sequence[Sequence[Verdict]]]) -> dict[str, float]: ...


def has_reference(track: Track) -> bool:
    """A track unsets `has_reference` if its tasks have no known solution."""
    return getattr(track, "has_reference", True)


def head_start(track: Track) -> float:
    """The objective score of an untouched workspace, which a track gives in `head_start` unless it is 0."""
    return getattr(track, "head_start", 0)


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
