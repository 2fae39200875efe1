"""Scores each attempt's verdicts, and makes the leaderboard."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from operator import itemgetter
from statistics import fmean
from typing import Any

from playproof.judge import scoring
from playproof.judge.statistics import bootstrap
from playproof.judge.tasks import Task
from playproof.judge.tracks import is_in_engine
from playproof.judge.verdicts import ABLATIONS, Verdict
from playproof.judge.visual.flaws import FLAWS
from playproof.stages import gates, records, tables, weights
from playproof.stages.context import Context, write_json
from playproof.stages.tables import Row


def run(context: Context) -> None:
    tasks = records.tasks(context)
    attempts = tables.ATTEMPTS.arrow(context.data).drop_columns("changes")
    verdicts = tables.VERDICTS.arrow(context.data)
    gates.verdicts(verdicts, attempts, tables.TASKS.arrow(context.data))
    found = weights.compute(context, tasks)
    write_json(context.data / weights.CURRENT, found)
    tasks = {name: weights.weighed(task, found) for name, task in tasks.items()}
    scores = list(_scores(context, tasks, attempts.to_pylist(), verdicts))
    groups: dict[tuple[str, str], list[Row]] = defaultdict(list)
    for row in scores:
        groups[row["solver"], row["track"]].append(row)
    board = _ranked([_standing(context, tasks, rows) for rows in groups.values()])
    gates.scores(tables.SCORES.of(scores), tables.LEADERBOARD.of(board))
    tables.SCORES.write(context.data, scores)
    tables.LEADERBOARD.write(context.data, board)
    tables.BREAKDOWN.write(context.data, [row for rows in groups.values() for row in _breakdown(tasks, rows)])
    write_json(context.data / "metrics/scores.json", _metrics(board, scores))


def _scores(context: Context, tasks: dict[str, Task], attempts: list[Row], verdicts: Any) -> Iterator[Row]:
    identify = itemgetter(*gates.ATTEMPT)
    by_key = {identify(attempt): attempt for attempt in attempts}
    looks = {identify(row): row for row in tables.LOOKS.read(context.data)}
    rows = (row for batch in verdicts.to_batches(10_000) for row in batch.to_pylist())
    for key, group in groupby(rows, identify):
        task, found = tasks[by_key[key]["task"]], [records.build(Verdict, row) for row in group]
        track = context.track(task.track)
        look = looks.get(key, {})
        status, score = scoring.score(track, task, found, look.get("measures") or look.get("reason") or "")
        row = by_key[key] | {"track": task.track, "game": task.game, "status": status, "rated_by": look.get("rated_by")}
        if score is None:
            yield row | {"arithmetic": [f"unscored: {found[0].observed}"]}
        else:
            lenient = scoring.passes_ablated(track, task, found) if status == "failed" else {}
            if look.get("flaws") is not None:
                kinds = {flaw.partition(":")[0] for flaw in look["flaws"]}
                score = replace(score, parts=score.parts | {f"has {kind}": float(kind in kinds) for kind in FLAWS})
            yield row | vars(score) | {"passed_by_ablations": [name for name, passes in lenient.items() if passes]}


def _standing(context: Context, tasks: dict[str, Task], rows: list[Row]) -> Row:
    """One solver on one track. Every task weighs the same, and an unscored attempt weighs nothing."""
    track = context.track(rows[0]["track"])
    scored: dict[str, list[Row]] = defaultdict(list)
    for row in rows:
        if row["status"] != "unscored":
            scored[row["task"]].append(row)
    attempted = {row["task"] for row in rows}
    total = sum(task.track == rows[0]["track"] for task in tasks.values())
    unscored = len({row["task"] for row in rows if row["status"] == "unscored"})
    standing: Row = {name: rows[0][name] for name in ("solver", "track", "control", "model", "agent")} | {
        "release": context.plan.release,
        "in_engine": is_in_engine(track),
        "tasks": len(attempted),
        "unscored": unscored,
        "missing": total - len(attempted),
        "repeats": max(row["repeat"] for row in rows),
        "coverage": (len(attempted) - unscored) / total,
        "extras": {},
    }
    for name in tables.USAGE:  # Unscored attempts were paid for too.
        spent = [row[name] for row in rows if row["calls"] is not None]
        standing[name] = sum(spent) if spent and None not in spent else None
    objective = defaultdict(list)
    for row in (row for row in rows if row.get("objective") is not None):
        objective[row["task"]].append(track.headline(row["objective"]))
    if objective:
        standing["objective"] = fmean(map(fmean, objective.values()))
    if not scored:
        return standing
    headline = [fmean(track.headline(row["score"]) for row in group) for group in scored.values()]
    standing["rated_by"] = " and ".join(sorted({row["rated_by"] for row in rows} - {None})) or None
    settings = context.params.aggregate
    interval = bootstrap(headline, [tasks[name].game for name in scored], settings.resamples, settings.seed)
    repeats = {tasks[name]: [row["score"] for row in group] for name, group in scored.items()}
    figures = {"score": fmean(headline), "mean": fmean(map(fmean, repeats.values()))}
    return standing | figures | interval._asdict() | {"extras": track.extras(repeats)}


def _ranked(board: list[Row]) -> list[Row]:
    """Controls, and solvers with unscored or missing tasks, are shown without a rank."""

    def merit(row: Row) -> tuple[float, ...]:
        return tuple(round(row.get(name, -1), 9) for name in ("score", "mean", "objective"))

    contenders = [row for row in board if not row["control"] and row["coverage"] == 1]
    for row in contenders:
        row["rank"] = 1 + sum(other["track"] == row["track"] and merit(other) > merit(row) for other in contenders)
    return sorted(board, key=lambda row: (row["track"], "rank" not in row, [-x for x in merit(row)], row["solver"]))


def _breakdown(tasks: dict[str, Task], rows: list[Row]) -> Iterator[Row]:
    values: dict[tuple[str, str], list[float]] = defaultdict(list)
    for row in rows:
        for name, part in row.get("parts", {}).items():
            values["component", name].append(100 * part)
        if row["status"] != "unscored":
            values["game", row["game"]].append(row["score"])
            task = tasks[row["task"]]
            if task.tier:
                values["tier", task.tier].append(row["score"])
            for scenario, _, tag in (entry.partition("/") for entry in task.capabilities):
                values["capability", tag].append(100 * (scenario in row["fixed"]))
            for bug in task.bugs:
                for by, group in (("operator", bug.operator), ("dimension", bug.dimension)):
                    values[by, group].append(100 * (bug.id in row["fixed"]))
    for (by, group), found in sorted(values.items()):
        labels = {"solver": rows[0]["solver"], "track": rows[0]["track"], "by": by, "group": group}
        yield labels | {"value": fmean(found), "count": len(found)}


def _metrics(board: list[Row], scores: list[Row]) -> dict[str, Any]:
    """For `dvc metrics`. Controls have a section of their own, so that they cannot be taken for a model."""
    metrics: dict[str, Any] = {"solvers": {}, "controls": {}}
    for row in board:
        figures = {
            name: row[name]
            for name in ("score", "objective", "mean", "low", "high", "coverage", "cost")
            if row.get(name) is not None
        }
        section = metrics["controls" if row["control"] else "solvers"]
        section.setdefault(row["solver"], {})[row["track"]] = figures | row["extras"]
    failed = [row["passed_by_ablations"] for row in scores if row["status"] == "failed" and not row["control"]]
    passed = {f"passed_by_{name}": sum(name in names for names in failed) for name in ABLATIONS}
    return metrics | {"failed_submissions": {"total": len(failed), **passed}}
