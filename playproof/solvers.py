"""All that a solver written in Python needs."""

from playproof.judge.gateway import Usage
from playproof.judge.solvers import Assignment, BaseSolver, Submission

__all__ = ["Assignment", "BaseSolver", "Submission", "Usage"]
