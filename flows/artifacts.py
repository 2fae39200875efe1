"""A run's tables, as Prefect artifacts."""

import json
import re
from collections.abc import Sequence
from itertools import chain
from typing import Any

from prefect.artifacts import create_markdown_artifact

from playproof.stages import tables
from playproof.stages.context import Context

_BOARD = ("track", "rank", "solver", "score", "objective", "low", "high", "tasks", "unscored", "cost", "release")
_FIGURES = ("tasks", "checks", "mutants", "caught", "survived", "rewrites_rejected")


def publish(context: Context, run: str, stages: Sequence[str]) -> None:
    if "validate" in stages:
        games = json.loads((context.data / "metrics/validation.json").read_bytes()).items()
        rows = [
            {"game": game} | {name: found[name] for name in _FIGURES} | found["escape_rate"] for game, found in games
        ]
        table("validation", f"Validation and escape rates in run {run}", rows)
    if "aggregate" in stages:
        rows = [
            {name: row[name] for name in _BOARD} | {"solver": row["solver"] + " (control)" * row["control"]}
            for row in tables.LEADERBOARD.read(context.data)
        ]
        table("leaderboard", f"The leaderboard of run {run}", rows)


def table(key: str, description: str, rows: Sequence[dict[str, Any]]) -> None:
    """As Markdown, which keeps the columns' order. Empty columns are left out."""
    columns = [name for name in dict.fromkeys(chain(*rows)) if any(row.get(name) is not None for row in rows)]
    lines = [map(_cell, columns), ["---"] * len(columns), *([_cell(row.get(name)) for name in columns] for row in rows)]
    if rows:
        create_markdown_artifact("\n".join(f"| {' | '.join(line)} |" for line in lines), key, description)


def _cell(value: Any) -> str:
    text = "" if value is None else f"{value:.4g}" if isinstance(value, float) else " ".join(str(value).split())
    return re.sub(r"[^\w .,-]|_", lambda mark: f"&#{ord(mark[0])};", text)
