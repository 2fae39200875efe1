"""Solvers whose scores are known beforehand, which test the benchmark itself."""

from typing import ClassVar

from pydantic import Field

from playproof.judge.hashing import seeded
from playproof.judge.solvers import Assignment, BaseSolver, Submission


class Partial(BaseSolver):
    """Fixes a seeded share of each task's bugs. A task with one bug is fixed with that probability."""

    control: ClassVar[bool] = True
    share: float = Field(0.5, ge=0, le=1)
    seed: int = 0

    def solve(self, assignment: Assignment) -> Submission:
        assert assignment.solution is not None
        return Submission(assignment.solution(self.share, seeded(self.seed, assignment.task, assignment.repeat)))


class Oracle(Partial):
    share: float = Field(1, ge=1, le=1)


class Noop(Partial):
    share: float = Field(0, ge=0, le=0)
