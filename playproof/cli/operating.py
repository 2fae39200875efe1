"""Commands for history, releases, serving and publishing."""

from contextlib import ExitStack
from pathlib import Path
from typing import Annotated

import typer

from playproof.cli.output import Json, Run, print_json, print_table, safe

app = typer.Typer()
release = typer.Typer(help="Freeze, verify and compare benchmark releases.", no_args_is_help=True)
app.add_typer(release, name="release")


@app.command()
def runs(as_json: Json = False) -> None:
    """List earlier runs."""
    from playproof.workspace import Workspace

    found = Workspace().runs()
    if as_json:
        print_json(found)
        return
    columns = ("id", "solvers", "games", "tracks", "release", "night", "until")
    print_table(
        columns, [[", ".join(v) or "all" if isinstance(v := r[c], list) else v for c in columns] for r in found]
    )


@app.command()
def compare(a: str, b: str, run: Run = None, as_json: Json = False) -> None:
    """Compare two solvers on the tasks that both scored."""
    from playproof.workspace import Workspace

    rows = Workspace().compare(a, b, run)
    if as_json:
        print_json(rows)
        return
    for row in rows:
        title = "{track}: {measure} differs by {difference:+.1f} (95%: {low:+.1f} to {high:+.1f}) on {tasks} tasks"
        print(title.format_map(row))
        if apart := row["disagreements"]:
            print_table(["task", a, b], [(item["task"], f"{item['a']:.1f}", f"{item['b']:.1f}") for item in apart])
    if not rows:
        print("they have scored no task in common")


@release.command()
def create(tag: str, as_json: Json = False) -> None:
    """Validate today's corpus, and freeze it as a git tag with DVC data."""
    from playproof.flows.operations import make_release
    from playproof.stages.context import Context

    made = make_release(Context(Path()), tag)
    if as_json:
        print_json(made)
    else:
        print(f"released {made['tasks']} tasks as {tag}; `git show {tag}:DATASHEET.md` describes it")


@release.command()
def verify(tag: str, as_json: Json = False) -> None:
    """Check a release's hashes, and replay its tasks without the cache."""
    from playproof.stages import releases
    from playproof.stages.context import Context

    found = releases.verify(Context(Path()), tag)
    if as_json:
        print_json(found)
    else:
        print(
            "{} verifies: {files} files, and the verdicts of {tasks} tasks on {replayed} replays".format(tag, **found)
        )


@release.command()
def diff(a: str, b: str, as_json: Json = False) -> None:
    """Say which tasks changed between two releases, and which scores stay comparable."""
    from playproof.stages import releases
    from playproof.stages.context import Context

    found = releases.diff(Context(Path()), a, b)
    if as_json:
        print_json(found)
        return
    found["withdrawn"] = [f"{task} ({reason})" for task, reason in found["withdrawn"].items()]
    found["comparable_tasks"] = [str(len(found["comparable_tasks"]))]
    print(safe("\n".join(f"{name.replace('_', ' ')}: {', '.join(items) or 'none'}" for name, items in found.items())))


@app.command()
def serve(
    host: Annotated[str, typer.Option(help="Any but loopback needs PREFECT_SERVER_API_AUTH_STRING.")] = "127.0.0.1",
    port: Annotated[int, typer.Option(min=0, max=65535)] = 4200,
) -> None:
    """Start the Prefect UI, with deployments for the benchmark, one stage, a release and the nightly eval."""
    from playproof.flows import serving
    from playproof.stages.context import Context

    serving.serve(Context(Path()), host, port)


@app.command()
def report(
    folder: Annotated[Path, typer.Argument(help="An earlier report there is replaced.")] = Path("report"),
    public: Annotated[bool, typer.Option("--public", help="Leave out all that is private or hidden.")] = False,
    replays: Annotated[int, typer.Option(min=0, help="How many failures to film.")] = 30,
    run: Run = None,
) -> None:
    """Write the static HTML report."""
    from playproof.flows import history
    from playproof.report.site import write_report
    from playproof.stages.context import Context

    context = Context(Path())
    with ExitStack() as stack:
        shown = stack.enter_context(history.opened(context, run)) if run else context
        write_report(shown, folder, history.nights(context), public, replays)
    print(safe(f"wrote {folder / 'index.html'}"))


@app.command()
def export(
    format_name: Annotated[str, typer.Argument(metavar="FORMAT", help="harbor, parquet, csv or public")], folder: Path
) -> None:
    """Write the tasks for Harbor, the result tables, or a bundle that may be published."""
    from playproof import exporting
    from playproof.stages.context import Context

    print(safe(f"wrote {exporting.export(Context(Path()), format_name, folder)} to {folder}"))
