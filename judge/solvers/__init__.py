"""A solver turns a task's workspace into a submission."""

import random
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar, Protocol

from playproof.judge import documents, plugins
from playproof.judge.trees import Tree

BUILT_IN = {
    "oracle": "playproof.judge.solvers.controls:Oracle",
    "noop": "playproof.judge.solvers.controls:Noop",
    "partial": "playproof.judge.solvers.controls:Partial",
    "folder": "playproof.judge.solvers.folder:Folder",
}


@dataclass(frozen=True)
class Assignment:
    task: str
    repeat: int
    """From 1."""
    workspace: Tree
    solution: Callable[[float, random.Random | None], Tree] | None
    """A share of the reference solution. Only controls get it."""


@dataclass(frozen=True)
class Submission:
    files: Tree | None
    """None fails the task: what the solver handed in cannot be taken."""
    end_reason: str = "finished"


class Solver(Protocol):
    """A pydantic model or dataclass, whose fields are its settings in `params.yaml`."""

    control: ClassVar[bool]
    """Controls test the benchmark. They are never ranked, and cost nothing to run again."""

    def check(self) -> None:
        """Raises `InputError` if it could not work as it is set up. Runs before the solver is added to the plan."""

    def revision(self) -> str | None:
        """A hash of what shapes its submissions besides its settings. None keeps whatever is stored."""

    def prepare(self, tasks: Collection[str]) -> None:
        """Runs once before any attempt, with every task's id. An error leaves the missing attempts `unscored`."""

    def solve(self, assignment: Assignment) -> Submission:
        """An error leaves the attempt `unscored`, to be tried again by the next run."""


def find_solver(name: str, configured: Mapping[str, Mapping[str, Any]]) -> Solver:
    """A key of `solvers` in `params.yaml`, a built-in solver, `folder:PATH` or an import path."""
    settings = dict(configured.get(name, {}))
    kind = settings.pop("type", name)
    if kind.startswith("folder:"):
        kind, settings["path"] = kind.split(":", 1)
    known = BUILT_IN | {key: "" for key in configured if key != kind and key not in BUILT_IN and kind == name}
    solver: Solver = documents.validate(plugins.find("solver", kind, known), settings, f"params.yaml: solvers.{name}")
    return solver
