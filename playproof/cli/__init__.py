"""The command line. Each command imports what it needs when it runs, so that `--help` is quick."""

import sys

import typer

from playproof.cli import corpus, games, operating, pipeline, results
from playproof.judge.errors import InputError, PlayproofError

app = typer.Typer(
    help="Builds and runs game-development benchmarks for coding agents.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,
)
for _group in (pipeline, corpus, results, operating, games):
    app.add_typer(_group.app)


def main() -> None:
    try:
        app()
    except (PlayproofError, OSError) as error:
        print(f"error: {error}", file=sys.stderr)
        sys.exit(2 if isinstance(error, InputError) else 1)
