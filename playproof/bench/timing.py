"""What all the measurements share."""

import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import psutil

from playproof.judge.cases import Case
from playproof.judge.games import Game

TICKS = 600
ROUNDS = 5
"""The paths take turns, so that a change in the machine's load falls on all of them."""
Figures = dict[str, Any]


@dataclass(frozen=True)
class Sizes:
    cases: int
    signals: int
    mutants: int
    verdicts: int
    """For aggregation. It also caps the cases that are judged again."""


def standard_case(game: Game, signals: int) -> Case:
    """The start of the game's longest scenario, with the first signals that the stock loop can read too."""
    longest = max((planned.case for planned in game.cases.values()), key=lambda case: case.ticks)
    public = [(name, read) for name, read in longest.watch.items() if ".js#" not in read and "playproof." not in read]
    inputs = tuple(item for item in longest.inputs if item.tick < TICKS)
    return longest.but(ticks=TICKS, inputs=inputs, watch=dict(public[:signals]))


def timed(function: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    """The milliseconds that the call took, and its result."""
    started = time.perf_counter()
    result = function(*arguments)
    return (time.perf_counter() - started) * 1000, result


def memory_mb(process: psutil.Process | None = None) -> int:
    """The resident sizes of a process, or of this one, and of its descendants, added up."""
    process, total = process or psutil.Process(), 0
    with suppress(psutil.Error):
        for member in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += member.memory_info().rss
    return total // 2**20
