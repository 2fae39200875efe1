"""Writes a workspace's tasks and results in forms that others read."""

import csv
import json
from pathlib import Path
from typing import Any

import pyarrow.parquet as pq

from playproof.flows import history
from playproof.harbor import export_harbor
from playproof.judge.errors import InputError
from playproof.judge.games import open_snapshot
from playproof.judge.trees import Tree
from playproof.stages import records, tables
from playproof.stages.context import Context, write_json
from playproof.stages.frozen import DATASHEET
from playproof.stages.git import git

RESULTS = (tables.LEADERBOARD, tables.SCORES, tables.BREAKDOWN, tables.VERDICTS)


def export(context: Context, format_name: str, folder: Path) -> str:
    """Says what it wrote."""
    writers = {"harbor": export_harbor, "parquet": _parquet, "csv": _csv, "public": _public}
    if format_name.lower() not in writers:
        raise InputError(f"unknown format {format_name!r}; use {', '.join(writers)}")
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise InputError(f"{folder} is not empty; choose a new or empty folder")
    folder.mkdir(parents=True, exist_ok=True)
    return writers[format_name.lower()](context, folder)


def _parquet(context: Context, folder: Path) -> str:
    for table in RESULTS:
        pq.write_table(table.arrow(context.data), folder / Path(table.path).name)
    return f"{len(RESULTS)} tables"


def _csv(context: Context, folder: Path) -> str:
    for table in RESULTS:
        batches = table.arrow(context.data).to_batches(10_000)
        with (folder / Path(table.path).with_suffix(".csv").name).open("w", encoding="utf-8-sig", newline="") as file:
            writer = csv.writer(file)
            writer.writerow(table.columns)
            for batch in batches:
                writer.writerows(map(_cell, row.values()) for row in batch.to_pylist(maps_as_pydicts="strict"))
    return f"{len(RESULTS)} tables"


def _cell(value: Any) -> Any:
    """A spreadsheet would run text that starts like a formula."""
    if isinstance(value, list | dict):
        return json.dumps(value, ensure_ascii=False)
    return f"'{value}" if isinstance(value, str) and value.lstrip().startswith(("=", "+", "-", "@")) else value


def _public(context: Context, folder: Path) -> str:
    """The report, and what solvers see of the games that are not private."""
    from playproof.report.site import write_report

    write_report(context, folder / "report", history.nights(context), public=True, replays=0)
    listed = []
    for task in records.tasks(context).values():
        game = open_snapshot(records.snapshot_of(context, task))
        listed.append({name: getattr(task, name) for name in ("id", "track", "game", "engine")})
        if not game.manifest.private:
            canary = {"CANARY": context.release.canary.encode()} if context.release else {}
            Tree({**context.track(task.track).workspace(task, game), **canary}).write(folder / "tasks" / task.id)
    write_json(folder / "tasks.json", listed)
    if context.release:
        (folder / DATASHEET).write_bytes(git(context.root, "show", f"refs/tags/{context.release.tag}:{DATASHEET}"))
    return f"the public report, and {len(list(folder.glob('tasks/*')))} of {len(listed)} tasks"
