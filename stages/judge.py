"""Plays each submission, and writes a verdict for every check on every case."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter

from playproof.judge import scoring
from playproof.judge.errors import MachineError
from playproof.judge.games import open_snapshot
from playproof.judge.pool import Pool
from playproof.judge.tasks import Task
from playproof.judge.tracks import Aids, Preparing
from playproof.judge.trees import Changes
from playproof.judge.verdicts import Verdict
from playproof.stages import gates, records, tables
from playproof.stages.context import Context


def run(context: Context) -> None:
    tasks = records.tasks(context)
    attempts = tables.ATTEMPTS.read(context.data)
    rows = []
    with context.pool() as pool:
        for game, group in groupby(attempts, lambda attempt: tasks[attempt["task"]].game):
            ours = list(group)
            played = [(tasks[item["task"]], item["changes"]) for item in ours if item["status"] == "submitted"]
            results = judge_all(context, pool, played, f"judge {game}")
            for attempt in ours:
                if attempt["status"] == "submitted":
                    verdicts = next(results)
                else:
                    verdicts = scoring.unjudged(
                        "failed" if attempt["status"] == "refused" else "unscored", attempt["end_reason"]
                    )
                rows += [{**{name: attempt[name] for name in gates.ATTEMPT}, **vars(verdict)} for verdict in verdicts]
            context.account("judge", game, pool, f"{len(ours)} attempts")
    tables.VERDICTS.write(context.data, rows)


def judge_all(
    context: Context, pool: Pool, submissions: Sequence[tuple[Task, Changes]], label: str = "", whole: bool = True
) -> Iterator[list[Verdict]]:
    """The verdicts on each, in order. Those for one task must be next to each other."""
    prepared: list[Task | MachineError] = []
    for task, group in groupby(submissions, itemgetter(0)):
        track, changes = context.track(task.track), [found for _, found in group]
        if isinstance(track, Preparing):
            game = open_snapshot(records.snapshot_of(context, task))
            files = [track.workspace(task, game).changed(found) for found in changes]
            prepared += track.prepare(task, game, files, Aids(pool.player, context.asker, context.local, whole))
        else:
            prepared += [task] * len(changes)
    jobs = [
        (records.snapshot_of(context, task), context.track(task.track), task, changes)
        for task, (_, changes) in zip(prepared, submissions, strict=True)
        if isinstance(task, Task)
    ]
    results = iter(pool.map(scoring.judge_or_defer, jobs, label))
    return (next(results) if isinstance(task, Task) else scoring.unjudged("unscored", str(task)) for task in prepared)
