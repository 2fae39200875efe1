"""Quick feedback for someone who is writing a game's manifest and checks."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import yaml

from playproof.judge.asking import Shelf
from playproof.judge.errors import GameError, InputError
from playproof.judge.games import read_game, write_snapshot
from playproof.judge.generation.events import RUBRIC
from playproof.judge.mutation.mutants import coverage_of
from playproof.judge.mutation.operators import BUILT_IN
from playproof.judge.player import PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.tracks.generate import Generate
from playproof.judge.trees import write_atomically
from playproof.judge.validation import findings
from playproof.judge.validation.kinds import kind_of
from playproof.judge.validation.solutions import SolutionStudy, mutants_of, study_of, verify_solutions
from playproof.stages.context import Context


def check_game(folder: Path, count: int, seed: int, jobs: int | None, cache: Path | None = None) -> Iterator[str]:
    game = read_game(folder)
    verify_solutions(game)
    with tempfile.TemporaryDirectory() as name, Pool(PlaySettings(cache=cache or Path(name, "traces")), jobs) as pool:
        snapshot = write_snapshot(game, Path(name))
        traces = (kind := kind_of(game)).prove(pool, snapshot)
        yield f"{game.name}: {kind.proof.format(checks=len(game.checks), cases=len(game.cases))}"
        if kind.has_checks and (count or game.manifest.logic):
            study = study_of(pool, snapshot, mutants_of(game, coverage_of(traces), BUILT_IN, count, seed))
            if isinstance(study, SolutionStudy) and study.flaws:
                raise GameError("the task is not valid:" + "".join(f"\n  {flaw}" for flaw in study.flaws))
            yield from findings.problems(study)
            yield from (f"survived: {line}" for line in findings.holes(study))
            yield findings.summary(study)


def write_rubric(context: Context, name: str) -> None:
    track, path = context.track("generate"), context.source(name) / RUBRIC
    assert isinstance(track, Generate)
    if path.exists():
        raise InputError(f"data/briefs/{name}/{RUBRIC} exists already")
    if (rubric := track.rubric(read_game(path.parent), Shelf(context.local))) is None:
        raise InputError(f"no rubric has been pooled for {name}; run the generate track on it first")
    write_atomically(path, yaml.safe_dump(rubric.model_dump(mode="json"), sort_keys=False, allow_unicode=True).encode())
