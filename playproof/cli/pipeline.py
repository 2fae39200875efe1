"""Commands that make a workspace and run its pipeline."""

import json
import shlex
from collections import Counter
from pathlib import Path
from typing import Annotated

import typer

from playproof.cli.output import Json, Run, print_json, safe
from playproof.cli.results import print_forecast, print_leaderboard
from playproof.judge.errors import InputError, PlayproofError

app = typer.Typer()


@app.command()
def setup(
    agents: Annotated[bool, typer.Option(help="Install the agent programs too.")] = True,
    godot: Annotated[bool, typer.Option(help="Install Godot 4 too, if there is none.")] = True,
    as_json: Json = False,
) -> None:
    """Find or install the engines, the sandbox and the agents, and say what was found."""
    from playproof import machine

    found = machine.set_up(agents, godot)
    if as_json:
        print_json(found)
    else:
        print("\n".join(f"{name}: {value}" for name, value in found.items()))


@app.command()
def init(
    folder: Path, empty: Annotated[bool, typer.Option("--empty", help="Leave the bundled games out.")] = False
) -> None:
    """Make a workspace: a git repository with DVC and the pipeline."""
    from playproof.workspace import Workspace

    sources = Workspace.create(folder, empty).context.sources().values()
    held = ", ".join(f"{count} in data/{name}" for name, count in Counter(path.parent.name for path in sources).items())
    print(f"made a workspace in {folder} with {held or 'no game'}; run `playproof run --game NAME` there")


@app.command("import")
def import_(
    format_name: Annotated[str, typer.Argument(metavar="FORMAT", help="gamedevbench, or swebench for predictions")],
    path: Annotated[Path, typer.Argument(help="The benchmark's top folder, or the file of predictions.")],
    task: Annotated[list[str] | None, typer.Option(metavar="GLOB", help="Only the tasks of these names.")] = None,
    as_json: Json = False,
) -> None:
    """Add another benchmark's tasks to the workspace's patch track, or predictions as solvers."""
    from playproof.predictions import FORMATS, import_predictions
    from playproof.workspace import Workspace

    if format_name.lower() in FORMATS:
        solvers = import_predictions(Workspace().context, path)
        lines = (f"{count} predictions: playproof run --solver {shlex.quote(name)}" for name, count in solvers.items())
        print(json.dumps(solvers) if as_json else safe("\n".join(lines)))
        return
    rows = Workspace().import_tasks(format_name, path, task or ())
    if as_json:
        print_json(rows)
    else:
        for row in rows:
            if row["reason"]:
                print(safe(f"{row['game']} is set aside: {row['reason']}"))
        print(", ".join(f"{count} {name}" for name, count in sorted(Counter(row["outcome"] for row in rows).items())))
    if all(row["outcome"] == "skipped" for row in rows):
        raise InputError(f"no task of {path} could be imported")
    if not as_json:
        print("`playproof run --track patch` tries each starter and reference on its own in-engine test")


@app.command()
def run(
    game: Annotated[list[str] | None, typer.Option(help="A game or task folder of data/. The default is all.")] = None,
    track: Annotated[list[str] | None, typer.Option(help="The default is all in params.yaml, and patch.")] = None,
    solver: Annotated[
        list[str] | None,
        typer.Option(
            help="oracle and noop (the default), partial, [AGENT:]PROVIDER/MODEL, folder:PATH or one in params.yaml."
        ),
    ] = None,
    repeats: Annotated[int, typer.Option(min=1, max=1000, help="Attempts at each task.")] = 1,
    release: Annotated[str | None, typer.Option(metavar="TAG", help="Use this release's tasks and settings.")] = None,
    until: Annotated[str | None, typer.Option(metavar="STAGE", help="Stop after this stage.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Say what is missing, the most it can cost and who gets which games.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Run the benchmark flow. Results add up over runs."""
    from playproof.judge.progress import say
    from playproof.stages.settings import Selection
    from playproof.workspace import Workspace

    workspace = Workspace()
    chosen = {"games": game, "tracks": track, "solvers": solver, "release": release}
    selection = Selection.model_validate(
        {name: value for name, value in chosen.items() if value} | {"repeats": repeats}
    )
    if dry_run:
        (print_json if as_json else print_forecast)(workspace.forecast(selection))
        return
    run_id = workspace.run(selection, until)
    problems = workspace.problems()
    for name, problem in problems:
        say(safe(f"{name}: {problem}"))
    finished = until in (None, "aggregate")
    board = workspace.leaderboard() if finished else []
    for (name, reason), count in (workspace.unscored() if finished else Counter()).most_common(20):
        say(safe(f"{name}: {count} unscored: {reason}"))
    if as_json:
        print_json({"run": run_id, "leaderboard": board, "problems": [{"game": n, "problem": p} for n, p in problems]})
    elif finished:
        print_leaderboard(board)
    if finished and not any(selection.covers(task.game, task.track) for task in workspace.tasks()):
        raise PlayproofError("what this run asked for gave no task; the reasons are above")


@app.command()
def stage(
    name: str,
    force: Annotated[bool, typer.Option("--force", help="Run it even if nothing changed.")] = False,
    no_cache: Annotated[bool, typer.Option("--no-cache", help="Run it, and replay every case.")] = False,
    run_id: Run = None,
    as_json: Json = False,
) -> None:
    """Run one stage again, and say what came out differently."""
    from playproof.workspace import Workspace

    rerun = Workspace().stage(name, force, cache=not no_cache, run=run_id)
    if as_json:
        print_json(vars(rerun))
        return
    if rerun.stale:
        print(f"stale upstream: {', '.join(rerun.stale)}; {name} used their old outputs. `playproof run` updates all")
    if rerun.changed:
        print(safe(f"{name}: these came out differently: {', '.join(rerun.changed)}"))
    else:
        print(f"{name}: ran, and every output has the same bytes" if rerun.ran else f"{name}: up to date")
