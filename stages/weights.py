"""The weights of tasks whose scores depend on how all solvers did. A release freezes them."""

import json
from collections import defaultdict
from dataclasses import replace
from itertools import groupby
from operator import itemgetter

from playproof.judge import documents
from playproof.judge.tasks import Task
from playproof.judge.tracks import WEIGHTS, Weighing
from playproof.judge.verdicts import Verdict
from playproof.stages import records, tables
from playproof.stages.context import Context

FROZEN, CURRENT = WEIGHTS, f"aggregate/{WEIGHTS}"
Weights = dict[str, dict[str, float]]
"""By a task's id and snapshot."""


def read(context: Context, path: str) -> Weights:
    file = context.data / path
    return documents.parse(Weights, file.read_bytes(), f"data/{path}") if file.exists() else {}


def frozen(context: Context) -> Weights:
    return context.release.weights if context.release else read(context, FROZEN)


def compute(context: Context, tasks: dict[str, Task]) -> Weights:
    fixed, found = frozen(context), {}
    for task in tasks.values():
        if isinstance(track := context.track(task.track), Weighing):
            real = {row["solver"] for row in tables.ATTEMPTS.read(context.data, task=task.id, control=False)}
            results = defaultdict(list)
            for (solver, _), rows in groupby(
                tables.VERDICTS.read(context.data, task=task.id), itemgetter("solver", "repeat")
            ):
                verdicts = [records.build(Verdict, row) for row in rows]
                if solver in real and all(verdict.status != "unscored" for verdict in verdicts):
                    results[solver].append(verdicts)
            found[_key(task)] = fixed[_key(task)] if _key(task) in fixed else track.weigh(results)
    return found


def for_release(context: Context, tasks: dict[str, Task]) -> Weights:
    """Today's, or equal ones for a task that no solver has attempted."""
    current = read(context, CURRENT) | read(context, FROZEN)
    return {_key(t): current.get(_key(t), {}) for t in tasks.values() if isinstance(context.track(t.track), Weighing)}


def weighed(task: Task, weights: Weights) -> Task:
    if _key(task) not in weights:
        return task
    return replace(task, files=(*task.files, (WEIGHTS, json.dumps(weights[_key(task)]).encode())))


def _key(task: Task) -> str:
    return f"{task.id} {task.snapshot}"
