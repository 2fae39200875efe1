"""Commands that read tasks and scores."""

import json
from collections.abc import Sequence
from itertools import groupby
from pathlib import Path
from typing import Annotated, Any

import typer

from playproof.cli.output import Json, Run, print_json, print_table, safe

app = typer.Typer()
_IN_ENGINE = "in-engine tests"
_TOKENS = ("fresh", "cached", "cache_write", "output")


@app.command()
def tasks(as_json: Json = False) -> None:
    """List the validated tasks."""
    from playproof.workspace import Workspace

    workspace = Workspace()
    found = workspace.tasks()
    if not as_json:
        rows = [(t.id, t.track + f" ({_IN_ENGINE})" * workspace.is_in_engine(t), t.game, len(t.bugs)) for t in found]
        print_table(["task", "track", "game", "bugs"], rows)
        return
    print_json(
        [
            {name: getattr(task, name) for name in ("id", "track", "game", "engine", "variant")}
            | {"in_engine": workspace.is_in_engine(task)}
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
def explain(
    solver: str,
    task: str,
    diff: Annotated[bool, typer.Option("--diff", help="Also show what the solver changed.")] = False,
    transcript: Annotated[bool, typer.Option("--transcript", help="Also show its model calls and output.")] = False,
    as_json: Json = False,
) -> None:
    """Show a score's arithmetic, how the attempt ended, and each first bad tick."""
    from playproof.workspace import Workspace

    attempts = Workspace().explain(solver, task)
    if as_json:
        print_json(attempts)
        return
    for attempt in attempts:
        print(safe(f"{solver} on {task}, repeat {attempt['repeat']}; end reason: {attempt['end_reason']}"))
        if attempt["calls"] is not None:
            tokens = ", ".join(f"{attempt[name]:,} {name.replace('_', ' ')}" for name in _TOKENS)
            print(
                f"{attempt['calls']} calls, {attempt['tool_calls']} tool calls; tokens: {tokens}; "
                f"cost: {_dollars(attempt['cost'])}"
            )
        _print_result(attempt)
        if diff:
            print(safe(attempt.get("diff", "")))
        if transcript:
            print(safe(json.dumps(attempt.get("transcript", []), indent=1, ensure_ascii=False)))


@app.command()
def leaderboard(run: Run = None, as_json: Json = False) -> None:
    """Show each solver's score on each track."""
    from playproof.workspace import Workspace

    (print_json if as_json else print_leaderboard)(Workspace().leaderboard(run))


@app.command()
def ratings(
    file: Annotated[Path, typer.Argument(help="A CSV with solver, task, visual and experience; repeat and rater too.")],
    out_of: Annotated[float | None, typer.Option(min=1, help="The top of the scale. The default is 100.")] = None,
) -> None:
    """Take in people's ratings of generated games."""
    from playproof.stages.context import Context
    from playproof.stages.ratings import add_ratings

    print(
        f"data/ratings.json has these {add_ratings(Context(Path()), file, out_of)} ratings; `playproof run` scores them"
    )


def print_leaderboard(board: Sequence[dict[str, Any]]) -> None:
    for track, group in groupby(board, lambda row: row["track"]):
        rows = list(group)
        is_strict, has_models = any("strict" in row for row in rows), any(row["model"] for row in rows)
        is_filmed = any(row["rated_by"] or row["objective"] != row["score"] for row in rows)
        cells = [_cells(row, is_strict, has_models, is_filmed) for row in rows]
        clusters = " or ".join(sorted({row["clustered_by"] for row in rows} - {None})) or "task"
        label = f"{_IN_ENGINE}; " if rows[0].get("in_engine") else ""
        label += f"release {rows[0]['release']}; " if rows[0]["release"] else ""
        title = f"{track} ({label}intervals clustered by {clusters})"
        print_table(list(cells[0]), [list(row.values()) for row in cells], title)


def _cells(row: dict[str, Any], is_strict: bool, has_models: bool, is_filmed: bool) -> dict[str, object]:
    cells = {"#": row["rank"] or "-", "solver": row["solver"] + " (control)" * row["control"]}
    if has_models:
        cells |= {"model": row["model"], "agent": row["agent"]}
    cells["STRICT" if is_strict else "score"] = _number(row["score"])
    if is_filmed:
        cells |= {"objective": _number(row["objective"]), "looks rated by": row["rated_by"] or "-"}
    cells["95%"] = "-" if row["score"] is None else f"{row['low']:.0f}-{row['high']:.0f}"
    if is_strict:
        cells |= {name: _number(row.get(name)) for name in ("mean", "cliff")}
    cells |= {name: row[name] for name in ("tasks", "unscored", "missing")}
    if has_models:
        paid = row["calls"] is not None
        cells |= {"tokens": f"{sum(row[name] for name in _TOKENS):,}" if paid else "-"}
        cells |= {"cost": _dollars(row["cost"]) if paid else "-"}
    return cells


def print_forecast(rows: Sequence[dict[str, Any]]) -> None:
    if not rows:
        print("only controls are planned: no model is called, and no game leaves this machine")
        return
    cells = [
        (
            row["solver"],
            row["missing"] if row["exact"] else f"at most {row['missing']}",
            _dollars(row["most_cost"]),
            row["provider"] or "-",
            ", ".join(row["games"]) if row["provider"] else "-",
        )
        for row in rows
    ]
    print_table(["solver", "attempts missing", "most cost", "provider", "games it receives"], cells)
    if not all(row["exact"] for row in rows):
        print("some tasks are not validated yet; `playproof run --until validate` does that without a model")


def _dollars(value: float | None) -> str:
    return "unknown" if value is None else f"${value:,.2f}"


def _number(value: float | None) -> str:
    return "-" if value is None else f"{value:.1f}"


def _print_result(result: dict[str, Any]) -> None:
    print(f"{result['status']}: {_number(result['score'])}")
    for line in result["arithmetic"]:
        print(safe(f"  {line}"))
    for flaw in result.get("flaws", ()):
        print(safe(f"  seen: {flaw}"))
    for check in result["checks"]:
        if check["status"] != "passed":
            print(
                safe(
                    f"  {check.get('state', check['status'])} {check['id']}: {check['rule'] or ''}".rstrip()
                    + f"\n    {check['detail']}"
                )
            )
