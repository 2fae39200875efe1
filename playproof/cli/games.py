"""Commands that play one game folder, and need no workspace."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from playproof.cli.output import Jobs, Json, Watch, print_json, print_table, safe, watched

if TYPE_CHECKING:
    from playproof.judge.traces import Trace

app = typer.Typer()
Inputs = Annotated[Path | None, typer.Option(help="A JSON or YAML list of inputs by tick.")]
Ticks = Annotated[int | None, typer.Option(help="How many ticks of 1/60 s to play.")]
Screenshot = Annotated[Path | None, typer.Option(help="Save the last frame as a PNG.")]


@app.command()
def replay(
    game_dir: Path,
    entry: Annotated[
        str | None, typer.Option(help="The page or scene to open. The default is index.html, or Godot's main scene.")
    ] = None,
    inputs: Inputs = None,
    ticks: Annotated[int, typer.Option(help="How many ticks of 1/60 s to play.")] = 600,
    seed: Annotated[list[int] | None, typer.Option(help="One replay for each. The default is 0.")] = None,
    watch: Watch = None,
    jobs: Jobs = None,
    plain: Annotated[bool, typer.Option("--plain", help="Take no shortcut.")] = False,
    screenshot: Screenshot = None,
    as_json: Json = False,
) -> None:
    """Play any unmodified game folder on the judge's own path."""
    from playproof import playing

    seeds = seed or [0]
    steps = playing.read_inputs(inputs) if inputs else ()
    traces = playing.replay(game_dir, entry, steps, ticks, seeds, watched(watch), jobs, plain, screenshot)
    _show([({"seed": number}, trace) for number, trace in zip(seeds, traces, strict=True)], as_json)


@app.command()
def playtest(
    folder: Annotated[Path, typer.Argument(help="A task's checkout, or a reference game.")] = Path(),
    case: Annotated[list[str] | None, typer.Option(help="A scenario to play. The default is all.")] = None,
    inputs: Inputs = None,
    ticks: Ticks = None,
    seed: int | None = None,
    screenshot: Screenshot = None,
    contract: Annotated[bool, typer.Option("--contract", help="Check a built game's bindings and demos.")] = False,
    as_json: Json = False,
) -> None:
    """Play a checkout's public scenarios, or inputs of your own, and show the signals."""
    from playproof import playing

    if contract:
        text = playing.rehearse(folder, as_json)
        print(text if as_json else safe(text))
        return
    steps = playing.read_inputs(inputs) if inputs else None
    _show(playing.playtest(folder, case or [], steps, ticks, seed, screenshot), as_json)


@app.command()
def check(
    game_dir: Path,
    mutants: Annotated[int, typer.Option(min=0, help="Also try this many mutants, and list the survivors.")] = 0,
    seed: Annotated[int, typer.Option(help="Which mutants.")] = 0,
    jobs: Jobs = None,
) -> None:
    """Prove a reference game or a logic task as the pipeline would, while you write its checks."""
    from playproof import authoring
    from playproof.stages.context import Context

    # In a workspace it shares the pipeline's traces, so a second try replays only what changed.
    cache = Context(Path()).play_settings.cache if Path("dvc.yaml").is_file() else None
    for line in authoring.check_game(game_dir, mutants, seed, jobs, cache):
        print(safe(line), flush=True)


@app.command()
def bench(
    game_dirs: Annotated[
        list[Path] | None, typer.Argument(help="Reference games. The default is the bundled ones.")
    ] = None,
    work: Annotated[str, typer.Option(help="case, workers, length, validation, rejudge or pipeline.")] = "case",
    cases: Annotated[int, typer.Option(min=1, help="How many cases the tuned path plays.")] = 300,
    mutants: Annotated[int, typer.Option(min=1, help="How many to try, for validation.")] = 500,
    verdicts: Annotated[int, typer.Option(min=1, help="How many to aggregate, for pipeline.")] = 1_000_000,
    signals: Annotated[int, typer.Option(min=1, help="How many of the game's signals to read.")] = 10,
    as_json: Json = False,
) -> None:
    """Measure a 600-tick case beside the stock Playwright loop or a container per Godot case, or other work."""
    from playproof.bench import measure
    from playproof.bench.timing import Sizes
    from playproof.workspace import BUNDLED_GAMES

    sizes = Sizes(cases, signals, mutants, verdicts)
    rows = [measure(work, folder.absolute(), sizes) for folder in game_dirs or sorted(BUNDLED_GAMES.iterdir())]
    if as_json:
        print_json(rows)
    else:
        names = dict.fromkeys(name for row in rows for name in row if name != "game")
        print_table(
            ["", *(row["game"] for row in rows)],
            [[name.replace("_", " "), *(row.get(name, "") for row in rows)] for name in names],
        )


@app.command("contract")
def driver_contract(
    engine: Annotated[str, typer.Argument(help="unity, csharp (its driver's core, on Mono), web or godot.")] = "unity",
    as_json: Json = False,
) -> None:
    """Run the drivers' contract suite on an engine. For Unity, set PLAYPROOF_UNITY to a licensed editor."""
    from playproof.judge.engines.unity import contract
    from playproof.judge.player import Player

    build = contract.probe(contract.CORE if engine == "csharp" else engine)
    with Player() as player:
        version, found = player.engine(build.engine).version(), contract.breaches(player, build)
    if as_json:
        print_json({"engine": version, "breaches": found})
    else:
        print(version)
        for clause, problems in found.items():
            print(safe("\n    ".join([f"{'failed' if problems else 'passed'}: {clause}", *problems])))
    if any(found.values()):
        raise typer.Exit(1)


def _show(played: list[tuple[dict[str, Any], "Trace"]], as_json: bool) -> None:
    from playproof.judge.playtests import tell

    text = tell(played, as_json)
    print(text if as_json else safe(text))
