"""Plays each submission, and writes a verdict for every check on every case."""

from itertools import groupby

from playproof.judge import scoring
from playproof.stages import gates, records, tables
from playproof.stages.context import Context


def run(context: Context) -> None:
    tasks = records.tasks(context)
    attempts = tables.ATTEMPTS.read(context.data)
    rows = []
    with context.pool() as pool:
        for game, group in groupby(attempts, lambda attempt: tasks[attempt["task"]].game):
            ours = list(group)
            played = [
                (tasks[attempt["task"]], attempt["changes"]) for attempt in ours if attempt["status"] == "submitted"
            ]
            jobs = [
                (records.snapshot_of(context, task), context.track(task.track), task, changes)
                for task, changes in played
            ]
            results = iter(pool.map(scoring.judge_or_defer, jobs, f"judge {game}"))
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
