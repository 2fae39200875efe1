"""Validates a logic task's judge with the right and wrong solutions that its author wrote."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path

from playproof.judge.errors import GameError
from playproof.judge.games import MANIFEST, REFERENCE, Game, open_snapshot
from playproof.judge.manifest import Wrong
from playproof.judge.mutation.mutants import Coverage, Mutant, sample
from playproof.judge.mutation.operators import Operator
from playproof.judge.pool import Pool
from playproof.judge.validation.study import Study
from playproof.judge.validation.trials import Trial, try_changes

EQUIVALENT = "solutions/equivalent.gd"
NAIVE = "naive"


def mutants_of(game: Game, coverage: Coverage, operators: Sequence[Operator], count: int, seed: int) -> list[Mutant]:
    """A sample for a reference game. For a logic task, each wrong solution in place of the whole starter."""
    logic, script = game.manifest.logic, game.manifest.isolated
    if not (logic and script):
        return sample(game, coverage, operators, count, seed)
    end = len(game.files[script])
    return [
        Mutant(name, wrong.lacks, "rules", script, 1, 0, end, _source(game, name, wrong), 0, 0, end)
        for name, wrong in logic.wrong.items()
    ]


def study_of(pool: Pool, snapshot: Path, mutants: Sequence[Mutant]) -> Study:
    return (SolutionStudy if open_snapshot(snapshot).manifest.logic else Study)(pool, snapshot, mutants)


def verify_solutions(game: Game) -> None:
    """Raises unless a logic task has all its solutions. Plays nothing."""
    if logic := game.manifest.logic:
        if game.file(EQUIVALENT) == game.file(REFERENCE):
            raise GameError(f"{EQUIVALENT} is a copy of the reference; write it another way")
        if NAIVE not in logic.wrong:
            raise GameError(f"{MANIFEST}: logic.wrong needs `{NAIVE}`, the wrong solution that first comes to mind")
        for name, wrong in logic.wrong.items():
            _source(game, name, wrong)
            if wrong.breaks not in game.checks:
                raise GameError(f"{MANIFEST}: logic.wrong.{name}.breaks: there is no check {wrong.breaks!r}")


def _source(game: Game, name: str, wrong: Wrong) -> bytes:
    source = game.text(REFERENCE if wrong.edits else f"solutions/{name}.gd")
    for edit in wrong.edits:
        if (count := source.count(edit.old)) != 1:
            raise GameError(f"{MANIFEST}: logic.wrong.{name}: the reference has {edit.old!r} {count} times, not once")
        source = source.replace(edit.old, edit.new)
    return source.encode()


class SolutionStudy(Study):
    """The equivalent solution stands in for the rewrites. No check is set aside: any flaw sets the task aside."""

    @cached_property
    def rewrites(self) -> dict[str, Trial]:
        job = (self.snapshot, dict.fromkeys(self.game.solved, self.game.file(EQUIVALENT)))
        return {"equivalent": self.pool.map(try_changes, [job])[0]}

    @cached_property
    def fair(self) -> frozenset[str]:
        return frozenset(self.game.checks)

    @cached_property
    def trials(self) -> dict[Mutant, Trial]:
        trials = self.try_sets([([mutant], None) for mutant in self.mutants], "wrong solutions")
        return dict(zip(self.mutants, trials, strict=True))

    @cached_property
    def flaws(self) -> list[str]:
        return list(self._flaws())

    def _flaws(self) -> Iterator[str]:
        assert self.game.manifest.logic
        if (equivalent := self.rewrites["equivalent"]).outcome != "survived":
            yield f"the equivalent solution fails: {_first(equivalent)}"
        for mutant, trial in self.trials.items():
            wrong = self.game.manifest.logic.wrong[mutant.id]
            failed = [self.game.cases[v.case] for v in trial.failures if (v.check, v.cause) == (wrong.breaks, "rule")]
            if trial.outcome in ("crashed", "hung"):
                yield f"{mutant.id} {trial.outcome}, which proves nothing about a check: {_first(trial)}"
            elif not any(wrong.lacks in planned.scenario.tags for planned in failed):
                others = ", ".join(sorted({f"{v.check} on {v.case.partition('/')[0]}" for v in trial.failures}))
                aim = f"{wrong.breaks} on a scenario tagged {wrong.lacks}"
                yield f"{mutant.id} must fail {aim}, and fails {others or 'nothing'}"


def _first(trial: Trial) -> str:
    ordered = sorted(trial.failures, key=lambda verdict: verdict.cause != "error")
    return f"{ordered[0].check}, {ordered[0].describe()}" if ordered else "it did not reach the last tick"
