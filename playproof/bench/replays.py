"""Times work that is made of many cases: more workers, longer cases, mutants, and judging stored traces again."""

import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import median

from playproof.bench.timing import ROUNDS, Figures, Sizes, memory_mb, standard_case, timed
from playproof.judge.games import open_snapshot, read_game, write_snapshot
from playproof.judge.mutation.mutants import changes_of, coverage_of
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.player import Player, PlaySettings
from playproof.judge.pool import Pool, play_spread
from playproof.judge.progress import Progress
from playproof.judge.tracks.common import play_all
from playproof.judge.validation.reference import referee_for
from playproof.judge.validation.solutions import mutants_of
from playproof.judge.validation.trials import reference_traces, takes_shortcuts, try_mutant
from playproof.judge.verdicts import Referee, failing

REJUDGED_CASES = 10_000


def workers(folder: Path, sizes: Sizes) -> Figures:
    game = read_game(folder)
    cases = [standard_case(game, sizes.signals).but(seed=seed) for seed in range(max(2, sizes.cases // ROUNDS))]
    with Pool(PlaySettings(), 1) as one, Pool(PlaySettings(), 2) as two:
        rounds = [
            [timed(play_spread, pool, game.build(), cases)[0] / len(cases) for pool in (one, two)]
            for _ in range(ROUNDS + 1)
        ]
    alone, together = map(median, zip(*rounds[1:], strict=True))  # The first round starts the engines.
    return {
        "one_worker_ms": round(alone, 1),
        "two_workers_ms": round(together, 1),
        "speedup": round(alone / together, 2),
    }


def length(folder: Path, sizes: Sizes) -> Figures:
    """The standard case, and one ten times as long that repeats its inputs."""
    game = read_game(folder)
    short = standard_case(game, sizes.signals)
    inputs = (item.model_copy(update={"tick": item.tick + n * short.ticks}) for n in range(10) for item in short.inputs)
    figures: Figures = {}
    with Player() as player:
        player.play(game.build(), short)
        for name, case in (("short", short), ("long", short.but(ticks=10 * short.ticks, inputs=tuple(inputs)))):
            took = median(timed(player.play, game.build(), case)[0] for _ in range(ROUNDS))
            figures |= {f"{name}_ms": round(took, 1), f"{name}_memory_mb": memory_mb()}
    return figures | {"time_ratio": round(figures["long_ms"] / figures["short_ms"], 1)}


def validation(folder: Path, sizes: Sizes) -> Figures:
    """Each mutant as validation tries it, and then through every case without that stage's shortcuts."""
    tuned = baseline = differing = 0.0
    with _snapshot(folder) as snapshot, Player() as player:
        referee = referee_for(snapshot)
        game = referee.game
        mutants = mutants_of(game, coverage_of(reference_traces(player, snapshot)), BUILT_IN, sizes.mutants, 0)
        takes_shortcuts(player, snapshot)
        with Progress(f"bench {game.name}", len(mutants)) as progress:
            for mutant in mutants:
                took, trial = timed(try_mutant, player, snapshot, mutant)
                if trial.outcome != "hung":  # The baseline would wait out the limit on every case.
                    slow, traces = timed(play_all, player, game, game.build(changes_of(game.files, [mutant])))
                    checking, verdicts = timed(Referee(game).verdicts, traces)
                    tuned, baseline = tuned + took, baseline + slow + checking
                    differing += trial.outcome != "crashed" and trial.failed != failing(verdicts)
                progress.advance()
    return {
        "mutants": len(mutants),
        "tuned_s": round(tuned / 1000, 1),
        "every_case_s": round(baseline / 1000, 1),
        "speedup": round(baseline / tuned, 1) if tuned else None,
        "differing_verdicts": int(differing),
    }


def rejudge(folder: Path, sizes: Sizes) -> Figures:
    """On every core. Each trace is read from the cache and checked anew, as if no two submissions played alike."""
    with _snapshot(folder) as snapshot, Pool(PlaySettings(cache=snapshot.with_name("traces"))) as pool:
        cases = len(open_snapshot(snapshot).cases)
        first = timed(_judge_anew, pool.player, snapshot)[0]
        pool.take_counts()
        jobs = [(snapshot,)] * -(-min(REJUDGED_CASES, sizes.verdicts) // cases)
        took = timed(pool.map, _judge_anew, jobs)[0]
        return {
            "cases": len(jobs) * cases,
            "replayed": pool.take_counts()["replayed"],
            "again_s": round(took / 1000, 1),
            "first_time_ms_a_case": round(first / cases, 1),
            "again_ms_a_case": round(took / len(jobs) / cases, 2),
        }


def _judge_anew(player: Player, snapshot: Path) -> None:
    game = open_snapshot(snapshot)
    Referee(game).verdicts(play_all(player, game, game.build()))


@contextmanager
def _snapshot(folder: Path) -> Iterator[Path]:
    with tempfile.TemporaryDirectory() as name:
        yield write_snapshot(read_game(folder), Path(name))
