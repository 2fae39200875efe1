"""Times one worker on a 600-tick case, beside the stock Playwright loop in the same run."""

import time
from collections.abc import Callable
from contextlib import suppress
from statistics import median
from typing import Any

import psutil

from playproof.judge.cases import TICKS_PER_SECOND, Case
from playproof.judge.engines.web.baseline import play_stock, stock_browser
from playproof.judge.errors import InputError
from playproof.judge.games import Game
from playproof.judge.player import Player
from playproof.judge.progress import Progress
from playproof.judge.sandboxes import find_sandbox

TICKS = 600
ROUNDS = 5
"""The paths take turns, so that a change in the machine's load falls on all of them."""


def measure(game: Game, cases: int, signals: int) -> dict[str, Any]:
    """Milliseconds for a case: the median over the rounds, of the mean in each. Nothing comes from the cache."""
    if game.manifest.engine != "web":
        raise InputError(f"{game.name}: bench compares browser games with the stock Playwright loop, and this is none")
    case, build = _case(game, signals), game.build()
    times: dict[str, list[float]] = {"tuned": [], "plain": [], "baseline": [], "baseline_each_second": []}
    per_round, peak = max(1, cases // ROUNDS), 0
    with Player() as player, Progress(f"bench {game.name}", ROUNDS) as progress:
        tuned = player.play(build, case)
        if tuned.stopped:
            raise InputError(f"{game.name} {tuned.stopped}")
        for number in range(ROUNDS):
            spent = 0.0
            for index in range(per_round):
                spent += _time(player.play, build, case.but(seed=number * per_round + index))[0]
                peak = max(peak, _memory()) if index % 50 == 49 or index == per_round - 1 else peak
            times["tuned"].append(spent / per_round)
            took, plain = _time(player.play, build, case, True)
            times["plain"].append(took)
            player.engine(build.engine, plain=True).close()
            with stock_browser(find_sandbox(player.settings.sandbox), player.settings.limits) as browser:
                play_stock(browser, build, case.but(ticks=1, inputs=()), 1)
                took, stock = _time(play_stock, browser, build, case, 1)
                times["baseline"].append(took)
                times["baseline_each_second"].append(_time(play_stock, browser, build, case, TICKS_PER_SECOND)[0])
            progress.advance()
    figures = {f"{name}_ms": round(median(found), 1) for name, found in times.items()}
    return {
        "game": game.name,
        "ticks": TICKS,
        "signals": len(case.watch),
        "cases": per_round * ROUNDS,
        **figures,
        "speedup": round(figures["baseline_ms"] / figures["tuned_ms"], 1),
        "speedup_each_second": round(figures["baseline_each_second_ms"] / figures["tuned_ms"], 1),
        "same_trace_as_plain": tuned.first_difference(plain) is None,
        "signals_ending_as_baseline": sum(tuned.values(name)[-1] == value for name, value in stock.items()),
        "peak_memory_mb": peak // 2**20,
    }


def _case(game: Game, signals: int) -> Case:
    """The start of the game's longest scenario, with the first signals that the stock loop can read too."""
    longest = max((planned.case for planned in game.cases.values()), key=lambda case: case.ticks)
    public = [(name, read) for name, read in longest.watch.items() if ".js#" not in read and "playproof." not in read]
    inputs = tuple(item for item in longest.inputs if item.tick < TICKS)
    return longest.but(ticks=TICKS, inputs=inputs, watch=dict(public[:signals]))


def _time(function: Callable[..., Any], *arguments: Any) -> tuple[float, Any]:
    started = time.perf_counter()
    result = function(*arguments)
    return (time.perf_counter() - started) * 1000, result


def _memory() -> int:
    """The resident size of this process, Playwright's and the browser's, added up."""
    total = 0
    for process in (psutil.Process(), *psutil.Process().children(recursive=True)):
        with suppress(psutil.Error):
            total += process.memory_info().rss
    return total
