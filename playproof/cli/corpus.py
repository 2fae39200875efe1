"""Commands that put games and tasks into a workspace."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from playproof.cli.output import Json, Watch, print_json, safe, watched

app = typer.Typer()
_LISTS = {"vendored": "libraries, which are never mutated", "left_out": "not taken in"}


@app.command()
def add(
    path: Path,
    name: Annotated[str | None, typer.Option(help="The default is the folder's name.")] = None,
    entry: Annotated[str | None, typer.Option(help="The page or scene to open, if it is not found.")] = None,
    build: Annotated[
        str | None, typer.Option(help="A command that builds the game, offline, with the folder's node_modules.")
    ] = None,
    watch: Watch = None,
    budget: Annotated[int, typer.Option(min=1, help="The ticks that the explorer may play.")] = 60_000,
    seed: Annotated[int, typer.Option(min=0, max=2**52, help="Another seed explores other routes.")] = 0,
    as_json: Json = False,
) -> None:
    """Make an unmodified game folder a reference game, with routes, checks and requirements found by playing it."""
    from playproof.adding import add_game
    from playproof.stages.context import Context

    found = add_game(Context(Path()), path, name, entry, watched(watch), budget, seed, build)
    if as_json:
        print_json(found)
        return
    lines = [
        "added data/games/{name}: a {engine} game that starts from {entry}".format_map(found),
        *([f"built with `{found['build']}`"] if found["build"] else []),
        "{routes} routes reach {lines_reached} of {lines} lines".format_map(found)
        + f" ({found['lines_reached'] / max(found['lines'], 1):.0%})",
        "{checks} checks on {signals} signals; DESIGN.md there states them".format_map(found),
        *(f"{title}: {', '.join(found[key])}" for key, title in _LISTS.items() if found[key]),
        f"next: playproof run --game {shlex.quote(found['name'])}",
    ]
    print(safe("\n".join(lines)))


@app.command()
def dependencies(
    game: Annotated[str, typer.Argument(help="A folder of data/games, whose manifest has a `build`.")],
    node_modules: Annotated[Path, typer.Argument(help="An installed node_modules, or the project that has one.")],
) -> None:
    """Supply the packages that a game's build runs on, or replace them."""
    from playproof.adding import supply_dependencies
    from playproof.stages.context import Context

    name = supply_dependencies(Context(Path()), Path(game).name, node_modules)
    print(safe(f"{game} now builds on data/dependencies/{name}.tar.gz; commit that with its manifest"))


@app.command()
def record(
    game: Annotated[str, typer.Argument(help="A folder of data/games.")],
    port: Annotated[int, typer.Option(min=0, max=65535, help="On loopback. The default is any free one.")] = 0,
) -> None:
    """Play a game yourself, in a browser, and save that as a route."""
    from playproof.recording import record_route
    from playproof.stages.context import Context

    for line in record_route(Context(Path()), game, port):
        print(safe(line), flush=True)


@app.command()
def mine(
    game: str,
    overwrite: Annotated[bool, typer.Option("--overwrite", help="Even if its checks were edited.")] = False,
) -> None:
    """Find an added game's checks again, after its signals or routes have changed."""
    from playproof.adding import mine_game
    from playproof.stages.context import Context

    print(safe(f"{game}: {mine_game(Context(Path()), game, overwrite)} checks"))


@app.command()
def scaffold(
    name: str,
    base: Annotated[str | None, typer.Option(help="For a repo task: the game in data/games.")] = None,
    script: Annotated[str | None, typer.Option(help="For a repo task: the script to take out of it.")] = None,
) -> None:
    """Start a new logic task in the workspace's data/logic."""
    from playproof.scaffolding import scaffold_task
    from playproof.stages.context import Context

    scaffold_task(Context(Path()), name, base, script)
    print(safe(f"wrote data/logic/{name}; edit it, and prove it with `playproof check data/logic/{name}`"))


@app.command()
def rubric(brief: Annotated[str, typer.Argument(help="A folder of data/briefs.")]) -> None:
    """Write a brief's pooled rubric into its folder, for you to edit."""
    from playproof.authoring import write_rubric
    from playproof.stages.context import Context

    write_rubric(Context(Path()), brief)
    print(safe(f"wrote data/briefs/{brief}/rubric.yaml; the next run judges by that file"))
