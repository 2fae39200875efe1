"""The kill matrix of one game: which checks catch which mutants, and which checks are fair."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace
from functools import cached_property
from pathlib import Path

from playproof.judge.games import open_snapshot
from playproof.judge.mutation.mutants import Mutant, changes_of, coverage_of, scripts_of
from playproof.judge.mutation.rewrites import REWRITES, rewritten
from playproof.judge.pool import Pool
from playproof.judge.tasks import Bug
from playproof.judge.validation import reports
from playproof.judge.validation.trials import (
    Trial,
    reference_traces,
    takes_shortcuts,
    try_changes,
    try_mutant,
    try_without,
)


class Study:
    def __init__(self, pool: Pool, snapshot: Path, mutants: Sequence[Mutant]) -> None:
        self.pool, self.snapshot, self.mutants = pool, snapshot, mutants
        self.game = open_snapshot(snapshot)
        self.traces = reference_traces(pool.player, snapshot)
        takes_shortcuts(pool.player, snapshot)  # Once here, so that the workers find its traces in the cache.
        self.notes: list[str] = []
        """What tracks have to say about tasks that they could not make."""

    @cached_property
    def rewrites(self) -> dict[str, Trial]:
        """Those that fit the game somewhere."""
        scripts = scripts_of(self.game, coverage_of(self.traces))
        fitting = {name: changes for name, rewrite in REWRITES.items() if (changes := rewritten(scripts, rewrite))}
        jobs = [(self.snapshot, changes) for changes in fitting.values()]
        return dict(zip(fitting, self.pool.map(try_changes, jobs, f"{self.game.name}: rewrites"), strict=True))

    @cached_property
    def fair(self) -> frozenset[str]:
        """The checks that no rewrite fails. The others count in no task."""
        return frozenset(self.game.checks).difference(*(trial.failed for trial in self.rewrites.values()))

    @cached_property
    def trials(self) -> dict[Mutant, Trial]:
        jobs = [(self.snapshot, mutant) for mutant in self.mutants]
        trials = self.pool.map(try_mutant, jobs, f"{self.game.name}: mutants")
        return dict(zip(self.mutants, map(self._fair_part, trials), strict=True))

    @cached_property
    def kills(self) -> dict[Mutant, frozenset[str]]:
        """The mutants that can be bugs, and the checks that each fails."""
        return {mutant: trial.failed for mutant, trial in self.trials.items() if trial.outcome == "caught"}

    def try_sets(self, sets: Sequence[tuple[Collection[Mutant], frozenset[str] | None]], label: str) -> list[Trial]:
        """Each set of mutants in one build, judged by the checks beside it or by all."""
        jobs = [(self.snapshot, changes_of(self.game.files, mutants), checks) for mutants, checks in sets]
        return [self._fair_part(trial) for trial in self.pool.map(try_changes, jobs, f"{self.game.name}: {label}")]

    def try_each_fixed(self, mutants: Sequence[Mutant]) -> list[Trial]:
        """For each mutant, a build with all the others."""
        jobs = [(self.snapshot, mutants, fixed) for fixed in mutants]
        return [self._fair_part(t) for t in self.pool.map(try_without, jobs, f"{self.game.name}: each bug fixed")]

    def _fair_part(self, trial: Trial) -> Trial:
        failures = tuple(verdict for verdict in trial.failures if verdict.check in self.fair)
        outcome = "survived" if trial.outcome == "caught" and not failures else trial.outcome
        return replace(trial, outcome=outcome, failures=failures)

    def is_presentational(self, mutant: Mutant) -> bool:
        return all("presentation" in self.game.checks[name].tags for name in self.kills[mutant])

    def bug(self, mutant: Mutant, fail_to_pass: Collection[str], pass_to_pass: Collection[str]) -> Bug:
        failures = [verdict for verdict in self.trials[mutant].failures if verdict.check in fail_to_pass]
        return Bug(
            **vars(mutant),
            fail_to_pass=tuple(sorted(fail_to_pass)),
            pass_to_pass=tuple(sorted(self._checks_running(mutant).intersection(pass_to_pass))),
            presentational=self.is_presentational(mutant),
            report=reports.write(self.game, failures, self._catches),
        )

    @cached_property
    def _catches(self) -> Mapping[str, int]:
        return Counter(name for names in self.kills.values() for name in names)

    def _checks_running(self, mutant: Mutant) -> set[str]:
        if not mutant.is_code:
            return set(self.game.checks)
        found: set[str] = set()
        for planned in self.game.cases.values():
            if self.traces[planned.case.digest].ran(mutant.file, mutant.function_start, mutant.function_end):
                found.update(check.id for check in planned.checks)
        return found
