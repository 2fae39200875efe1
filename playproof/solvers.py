"""All that a solver written in Python needs."""

from playproof.judge.gateway import Usage
from playproof.judge.solvers import Assignment, BaseSolver, Round, Submission
from playproof.judge.trees import Tree

__all__ = ["Assignment", "BaseSolver", "Round", "Submission", "Tree", "Usage"]
