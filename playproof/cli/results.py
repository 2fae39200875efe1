"""Commands that read tasks and scores."""

from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from playproof.cli.output import Json, print_json, print_table, safe

app = typer.Typer()


@app.command()
def tasks(as_json: Json = False) -> None:
    """List the validated tasks."""
    from playproof.workspace import Workspace

    found = Workspace().tasks()
    if not as_json:
        print_table(["task", "track", "game", "bugs"], [(t.id, t.track, t.game, len(t.bugs)) for t in found])
        return
    print_json(
        [
            {name: getattr(task, name) for name in ("id", "track", "game", "engine", "variant")}
            | {"bugs": [{"id": bug.id, "operator": bug.operator, "dimension": bug.dimension} for bug in task.bugs]}
            for task in found
        ]
    )


@app.command()
def checkout(
    task: str,
    folder: Path,
    solved: Annotated[bool, typer.Option("--solved", help="With the reference solution.")] = False,
) -> None:
    """Write what a solver sees into a new folder."""
    from playproof.workspace import Workspace

    Workspace().checkout(task, folder, solved)
    print(f"wrote {folder}; start with TASK.md")


@app.command()
def judge(task: str, folder: Path, as_json: Json = False) -> None:
    """Score a folder as a submission to a task."""
    from playproof.workspace import Workspace

    result = Workspace().judge(task, folder)
    if as_json:
        print_json(result)
    else:
        _print_result(result)


@app.command()
def explain(solver: str, task: str, as_json: Json = False) -> None:
    """Show a score's arithmetic, how the attempt ended, and each first bad tick."""
    from playproof.workspace import Workspace

    attempts = Workspace().explain(solver, task)
    if as_json:
        print_json(attempts)
        return
    for attempt in attempts:
        print(safe(f"{solver} on {task}, repeat {attempt['repeat']}; end reason: {attempt['end_reason']}"))
        _print_result(attempt)


@app.command()
def leaderboard(as_json: Json = False) -> None:
    """Show each solver's score on each track."""
    from playproof.workspace import Workspace

    (print_json if as_json else print_leaderboard)(Workspace().leaderboard())


def print_leaderboard(board: Sequence[dict[str, Any]]) -> None:
    for track, group in groupby(board, lambda row: row["track"]):
        rows = list(group)
        extras = [name for name in ("mean", "cliff") if any("strict" in row for row in rows)]
        cells = [
            (
                row["rank"] or "-",
                row["solver"] + " (control)" * row["control"],
                _number(row["score"]),
                (row["score"] is not None and f"{row['low']:.1f} to {row['high']:.1f}") or "-",
                *(_number(row.get(name)) for name in extras),
                *(row[name] for name in ("tasks", "unscored", "missing")),
            )
            for row in rows
        ]
        clusters = " or ".join(sorted({row["clustered_by"] for row in rows} - {None})) or "task"
        columns = [
            "#",
            "solver",
            "STRICT" if extras else "score",
            "95% interval",
            *extras,
            "tasks",
            "unscored",
            "missing",
        ]
        print_table(columns, cells, f"{track} (intervals are clustered by {clusters})")


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _print_result(result: dict[str, Any]) -> None:
    print(f"{result['status']}: {_number(result['score'])}")
    for line in result["arithmetic"]:
        print(safe(f"  {line}"))
    for check in result["checks"]:
        if check["status"] != "passed":
            print(
                safe(f"  {check['status']} {check['id']}: {check['rule'] or ''}".rstrip() + f"\n    {check['detail']}")
            )
