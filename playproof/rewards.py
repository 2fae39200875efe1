"""Rewards for reinforcement learning, from engines that stay warm."""

from collections.abc import Iterable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from playproof.judge import patches, scoring
from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.player import Player
from playproof.judge.tasks import Task
from playproof.judge.tracks import Preparing, Track
from playproof.judge.trees import Tree
from playproof.judge.verdicts import Verdict, failing
from playproof.stages import records, weights
from playproof.workspace import Workspace


@dataclass(frozen=True)
class Reward:
    value: float | None
    """The objective score, from 0 to 1. None after a fault of the machine, which must not be learnt from."""
    failed: frozenset[str]
    arithmetic: tuple[str, ...]


class Rewards:
    """On a workspace's validated tasks. Worker processes are spawned, so guard a script with `if __name__ == ...`."""

    def __init__(self, root: Path | str = ".") -> None:
        self._workspace, self._stack = Workspace(Path(root)), ExitStack()
        self._context = context = self._workspace.context
        frozen = weights.read(context, weights.CURRENT)
        self._tasks = {
            name: weights.weighed(task, frozen)
            for name, task in records.tasks(context).items()
            if not isinstance(context.track(task.track), Preparing)
        }
        self._pool = self._stack.enter_context(context.pool())
        for game in {task.game: task for task in self._tasks.values()}.values():
            self._workspace.verify_engine(self._pool.player, game)

    @property
    def tasks(self) -> list[str]:
        return list(self._tasks)

    def checkout(self, task: str) -> Tree:
        """What a solver sees, by path. `write(folder)` puts it on disk."""
        found = self._task(task)
        return self._context.track(found.track).workspace(
            found, open_snapshot(records.snapshot_of(self._context, found))
        )

    def rewards(self, batch: Iterable[tuple[str, str | bytes]]) -> list[Reward]:
        """For each task and git patch against its checkout, in order. A patch that does not apply gets 0."""
        tasks = [(self._task(name), patch.encode() if isinstance(patch, str) else patch) for name, patch in batch]
        jobs = [(records.snapshot_of(self._context, t), self._context.track(t.track), t, patch) for t, patch in tasks]
        found = []
        for (_, track, task, _), verdicts in zip(jobs, self._pool.map(_judge_patch, jobs), strict=True):
            if score := scoring.score(track, task, verdicts)[1]:
                found.append(Reward(score.objective / 100, failing(verdicts), score.arithmetic))
            else:
                found.append(Reward(None, frozenset(), (str(verdicts[0].observed),)))
        return found

    def _task(self, name: str) -> Task:
        if name not in self._tasks:
            raise InputError(f"no task {name!r} that can be scored without a model")
        return self._tasks[name]

    def close(self) -> None:
        self._stack.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _judge_patch(player: Player, snapshot: Path, track: Track, task: Task, patch: bytes) -> list[Verdict]:
    workspace = track.workspace(task, open_snapshot(snapshot))
    try:
        changes = workspace.changes_to(patches.apply(workspace, patch))
    except InputError as error:
        return scoring.unjudged("failed", str(error))
    return scoring.judge_or_defer(player, snapshot, track, task, changes)
