"""What commands print."""

import json
from collections.abc import Iterable, Sequence
from typing import Annotated, Any

import typer

from playproof.judge.errors import InputError

Watch = Annotated[list[str] | None, typer.Option(metavar="NAME=EXPR", help="A signal to read.")]
Json = Annotated[bool, typer.Option("--json", help="Print JSON alone on standard output.")]
Run = Annotated[str | None, typer.Option("--run", metavar="ID", help="An earlier run, from `playproof runs`.")]
Jobs = Annotated[int | None, typer.Option(min=1, help="Worker processes. The default is one a core.")]


def print_json(data: Any) -> None:
    print(json.dumps(data, allow_nan=False))


def safe(text: object) -> str:
    """Text from games and solvers, with nothing in it that a terminal would obey."""
    return "".join(c if c.isprintable() or c in "\n\t" else ascii(c)[1:-1] for c in str(text))


def print_table(columns: Sequence[str], rows: Iterable[Sequence[object]], title: str | None = None) -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Table
    from rich.text import Text

    table = Table(title=title and Text(safe(title)), title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for column in columns:
        table.add_column(Text(safe(column)), overflow="fold")
    for row in rows:
        table.add_row(*(Text("" if cell is None else safe(cell)) for cell in row))
    console = Console()
    if not console.is_terminal:
        console.width = 200
    console.print(table)


def watched(items: list[str] | None) -> dict[str, str]:
    expressions: dict[str, str] = {}
    for item in items or []:
        name, mark, expression = item.partition("=")
        if not (mark and name.strip()) or name.strip() in expressions:
            raise InputError(f"--watch {item!r}: write NAME=EXPR, with a name of its own")
        expressions[name.strip()] = expression
    return expressions
