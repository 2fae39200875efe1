"""Quick feedback for someone who is writing a game's manifest and checks."""

import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from playproof.judge.games import read_game, snapshot_path
from playproof.judge.mutation.mutants import coverage_of, sample, scripts_of
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.mutation.rewrites import REWRITES, rewritten
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.validation.reference import idle_seeds, prove
from playproof.judge.validation.trials import try_changes, try_mutant


def check_game(folder: Path, count: int, seed: int, jobs: int | None) -> Iterator[str]:
    game = read_game(folder)
    with tempfile.TemporaryDirectory() as name, Pool(PlaySettings(), jobs) as pool:
        snapshot = snapshot_path(game, Path(name))
        snapshot.write_bytes(game.folder.archive())
        traces = prove(pool, snapshot)
        yield f"{game.name}: {len(game.checks)} checks pass on {len(game.cases)} cases ({len(game.plays)} replays)"
        for case in idle_seeds(game, traces):
            yield f"the seed of {case} changes nothing"
        if not count:
            return
        coverage = coverage_of(traces)
        scripts = scripts_of(game, coverage)
        trials = pool.map(try_changes, [(snapshot, rewritten(scripts, r)) for r in REWRITES.values()], "rewrites")
        for rewrite, trial in zip(REWRITES, trials, strict=True):
            for verdict in trial.failures:
                yield f"unfair: {verdict.check} fails under the rewrite {rewrite}: {verdict.describe()}"
        mutants = sample(game, coverage, BUILT_IN, count, seed)
        trials = pool.map(try_mutant, [(snapshot, mutant) for mutant in mutants], "mutants")
        for mutant, trial in sorted(zip(mutants, trials, strict=True), key=lambda p: (p[0].file, p[0].line)):
            if trial.outcome == "survived":
                source = game.files[mutant.file]
                before = " ".join(source[mutant.start : mutant.end].decode().split())
                line = source.splitlines()[mutant.line - 1].decode().strip()
                note = "" if trial.changed else " (no signal changed)"
                yield f"survived{note}: {mutant.file}:{mutant.line} `{line[:100]}`: `{before[:60]}` -> `{mutant.text.decode().strip()}`"
        yield str(dict(Counter(trial.outcome for trial in trials)))
