"""Times one worker on a 600-tick case, beside the stock way to play it in the same run."""

from collections import defaultdict
from contextlib import closing
from pathlib import Path
from statistics import median
from typing import Any

from playproof.bench.timing import ROUNDS, TICKS, Figures, Sizes, memory_mb, standard_case, timed
from playproof.judge.cases import TICKS_PER_SECOND, Build, Case
from playproof.judge.engines.godot.baseline import container_engine
from playproof.judge.engines.web.baseline import play_stock, stock_browser
from playproof.judge.errors import InputError, MachineError
from playproof.judge.games import read_game
from playproof.judge.player import Player
from playproof.judge.progress import Progress
from playproof.judge.sandboxes import find_sandbox
from playproof.judge.traces import Trace

Round = tuple[dict[str, float], dict[str, Any]]
"""A baseline's times, by what follows `baseline` in their names, and how its results compare with the tuned trace."""


def measure(folder: Path, sizes: Sizes) -> Figures:
    """Milliseconds for a case: the median over the rounds, of the mean in each. Nothing comes from the cache."""
    game = read_game(folder)
    case, build = standard_case(game, sizes.signals), game.build()
    baseline = BASELINES.get(build.engine, _no_baseline)
    times: dict[str, list[float]] = defaultdict(list)
    per_round, peak, same = max(1, sizes.cases // ROUNDS), 0, True
    with Player() as player, Progress(f"bench {game.name}", ROUNDS) as progress:
        tuned = player.play(build, case)
        if tuned.stopped:
            raise InputError(f"{game.name} {tuned.stopped}")
        for number in range(ROUNDS):
            spent = 0.0
            for index in range(per_round):
                seeded = case.but(seed=number * per_round + index)
                took, latest = timed(player.play, build, seeded)
                spent += took
                peak = max(peak, memory_mb()) if index % 50 == 49 or index == per_round - 1 else peak
            times["tuned_ms"].append(spent / per_round)
            took, plain = timed(player.play, build, seeded, True)
            times["plain_ms"].append(took)
            same = same and latest.first_difference(plain) is None
            player.engine(build.engine, plain=True).close()
            stock, findings = baseline(player, build, case, tuned)
            for name, took in stock.items():
                times[f"baseline{name}_ms"].append(took)
            progress.advance()
    figures = {name: round(median(found), 1) for name, found in times.items()}
    ratios = {f"speedup{name}": f"baseline{name}_ms" for name in stock} | {"speedup_over_plain": "plain_ms"}
    return {
        "ticks": TICKS,
        "signals": len(case.watch),
        "cases": per_round * ROUNDS,
        **figures,
        **{name: round(figures[slower] / figures["tuned_ms"], 1) for name, slower in ratios.items()},
        "same_trace_as_plain": same,
        **findings,
        "peak_memory_mb": peak,
    }


def _stock_playwright(player: Player, build: Build, case: Case, tuned: Trace) -> Round:
    with stock_browser(find_sandbox(player.settings.sandbox), player.settings.limits) as browser:
        play_stock(browser, build, case.but(ticks=1, inputs=()), 1)
        took, last = timed(play_stock, browser, build, case, 1)
        times = {"": took, "_each_second": timed(play_stock, browser, build, case, TICKS_PER_SECOND)[0]}
    return times, {"signals_ending_as_baseline": sum(tuned.values(name)[-1] == value for name, value in last.items())}


def _container_per_case(player: Player, build: Build, case: Case, tuned: Trace) -> Round:
    """Neither laying out the game's files nor removing the container is timed."""
    try:
        with closing(container_engine(player.settings.limits)) as engine:
            took, trace = timed(engine.start(build, case).advance, case.ticks, case.inputs)
    except MachineError as error:
        return {}, {"baseline": f"not measured: {error}"}
    return {"": took}, {"same_trace_as_baseline": tuned.first_difference(trace) is None}


def _no_baseline(player: Player, build: Build, case: Case, tuned: Trace) -> Round:
    return {}, {"baseline": f"not measured: the engine {build.engine} has none"}


BASELINES = {"web": _stock_playwright, "godot": _container_per_case}
