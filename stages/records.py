"""Turns rows of the stages' tables back into the judge's objects."""

from dataclasses import fields
from pathlib import Path
from typing import Any, TypeVar

from playproof.judge.errors import InputError
from playproof.judge.tasks import Bug, Task
from playproof.stages import tables
from playproof.stages.context import Context
from playproof.stages.tables import Row

T = TypeVar("T")


def build(kind: type[T], row: Row, **given: Any) -> T:
    values = {field.name: row[field.name] for field in fields(kind)}  # type: ignore[arg-type]
    return kind(**{name: tuple(value) if isinstance(value, list) else value for name, value in values.items()} | given)


def task(row: Row) -> Task:
    return build(Task, row, bugs=tuple(build(Bug, bug) for bug in row["bugs"]), files=tuple(row["files"].items()))


def tasks(context: Context, **equal: Any) -> dict[str, Task]:
    return {row["id"]: task(row) for row in tables.TASKS.read(context.data, **equal)}


def snapshots(context: Context) -> dict[str, Path]:
    """The games that ingest accepted."""
    rows = tables.GAMES.read(context.data)
    return {row["game"]: context.data / "ingest" / row["snapshot"] for row in rows if row["snapshot"]}


def snapshot_of(context: Context, task: Task) -> Path:
    """A task's bugs are offsets into one version of its game, so no other version will do."""
    path = context.data / "ingest" / task.snapshot
    if not path.is_file():
        raise InputError(f"{task.game} has changed since {task.id} was validated; `playproof run` validates it again")
    return path
