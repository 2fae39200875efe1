"""SWE-Game's Bug Repair: one fault, and a player's report of it."""

import math
from collections.abc import Collection, Sequence

from pydantic import Field

from playproof.judge.mutation.mutants import Mutant
from playproof.judge.tasks import Score, Task
from playproof.judge.tracks.bugfix import VALIDITY, BugFixing, make_task
from playproof.judge.validation.study import Study
from playproof.judge.verdicts import Verdict, failing


class Repair(BugFixing):
    tasks_per_game: int = Field(12, ge=1)

    def tasks(self, name: str, study: Study) -> list[Task]:
        """In the order of the mutants, which is balanced. Two that fail the same checks at one place are one bug."""
        distinct: dict[object, Mutant] = {}
        for mutant, failed in study.kills.items():
            distinct.setdefault((mutant.file, mutant.statement, failed), mutant)
        tasks = []
        for mutant in list(distinct.values())[: self.tasks_per_game]:
            keep = study.fair - study.kills[mutant]
            bug = study.bug(mutant, study.kills[mutant], keep)
            tasks.append(make_task(name, study.game, [bug], keep, f"A player reports a bug. Fix it.\n\n> {bug.report}"))
        return tasks

    def most_tasks(self) -> int:
        return self.tasks_per_game

    def score(self, task: Task, verdicts: Sequence[Verdict]) -> Score:
        failed = failing(verdicts)
        (bug,) = task.bugs
        groups: dict[str, Collection[str]] = {
            "restoration": bug.fail_to_pass,
            "retained routes": task.routes,
            "preservation": set(task.pass_to_pass) - set(task.routes),
        }
        passed = {name: len(set(checks) - failed) for name, checks in groups.items()}
        parts = {name: passed[name] / len(checks) if checks else 1.0 for name, checks in groups.items()}
        parts["validity"] = float(failed.isdisjoint(VALIDITY))
        score = 100 * math.prod(parts.values())
        factors = " * ".join(f"{name} {passed[name]}/{len(checks)}" for name, checks in groups.items())
        return Score(
            score,
            score,
            (f"100 * {factors} * validity {parts['validity']:.0f} = {score:.2f}", "An empty set counts as 1."),
            parts,
            fixed=(bug.id,) if failed.isdisjoint(bug.fail_to_pass + bug.pass_to_pass) else (),
            regressions=tuple(sorted(failed.intersection(task.pass_to_pass))),
        )
