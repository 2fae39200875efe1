"""A solver turns a task's workspace into a submission."""

import random
import threading
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, Protocol

from playproof.judge import agents, documents, plugins
from playproof.judge.errors import InputError, MachineError
from playproof.judge.gateway import Budget, Caps, Usage
from playproof.judge.player import PlaySettings
from playproof.judge.trees import Tree

BUILT_IN = {
    "oracle": "playproof.judge.solvers.controls:Oracle",
    "noop": "playproof.judge.solvers.controls:Noop",
    "partial": "playproof.judge.solvers.controls:Partial",
    "folder": "playproof.judge.solvers.folder:Folder",
    "agent": "playproof.judge.solvers.agent:AgentSolver",
}


@dataclass(frozen=True)
class Run:
    """What the attempts of one run share."""

    settings: PlaySettings
    local: Path
    """A folder that outlives the run."""
    budget: Budget = field(default_factory=lambda: Budget(Caps()))
    cancelled: threading.Event = field(default_factory=threading.Event)


@dataclass(frozen=True)
class Round:
    """A task in rounds calls its solver once for each request, on the workspace that the last call left."""

    task: str
    """`TASK.md`, as it was before the first round."""
    requests: tuple[str, ...]
    """Those so far. The last is this round's."""
    total: int
    memory: Tree = field(default_factory=lambda: Tree({}))
    """What the solver last gave as `Submission.memory`."""

    @property
    def number(self) -> int:
        return len(self.requests)

    @property
    def request(self) -> str:
        return self.requests[-1]


@dataclass(frozen=True)
class Assignment:
    task: str
    repeat: int
    """From 1."""
    workspace: Tree
    run: Run
    journal: Path
    """Where this attempt may note its progress. It is still there if the attempt has to start again."""
    solution: Callable[[float, random.Random | None], Tree] | None = None
    """A share of the reference solution. Only controls get it."""
    round: Round | None = None


@dataclass(frozen=True)
class Submission:
    files: Tree | None
    """None fails the task: what the solver handed in cannot be taken."""
    end_reason: str = "finished"
    usage: Usage | None = None
    transcript: list[dict[str, Any]] = field(default_factory=list)
    memory: Tree | None = None
    """What it wants back in the next round, such as its conversation. It is never judged. None keeps what it had."""


class UnfinishedError(MachineError):
    """An attempt was cut off through no fault of the solver, after spending `usage`."""

    def __init__(self, reason: str, usage: Usage | None = None) -> None:
        super().__init__(reason)
        self.usage = usage


class Profile(NamedTuple):
    identity: Any
    """All of its set-up that shapes an attempt. A stored attempt is used again while this stays the same."""
    model: str | None = None
    agent: str | None = None
    provider: str | None = None
    """Who receives the games."""
    most_cost: float | None = 0
    """Dollars for one attempt, or None if there is no telling."""


class Solver(Protocol):
    """A pydantic model or dataclass, whose fields are its settings in `params.yaml`."""

    control: ClassVar[bool]
    """Controls test the benchmark. They are never ranked, and cost nothing to run again."""

    def profile(self) -> Profile: ...

    def revision(self) -> str | None:
        """A hash of what shapes its submissions besides its settings. None keeps whatever is stored."""

    def check(self, run: Run) -> None:
        """Raises if it cannot work as it is set up. Runs before a run in which it has attempts to make."""

    def prepare(self, tasks: Collection[str], run: Run) -> None:
        """Runs once before its first attempt, with every task's id. An error leaves its attempts `unscored`."""

    def solve(self, assignment: Assignment) -> Submission:
        """May run on several threads at once. An error leaves the attempt `unscored`, for the next run to try."""


class BaseSolver(documents.Model):
    """A solver that needs only `solve`."""

    control: ClassVar[bool] = False

    def profile(self) -> Profile:
        return Profile([type(self).__qualname__, self.model_dump(mode="json")], most_cost=0 if self.control else None)

    def revision(self) -> str | None:
        return None

    def check(self, run: Run) -> None:
        return None

    def prepare(self, tasks: Collection[str], run: Run) -> None:
        self.check(run)


def takes_rounds(solver: Solver) -> bool:
    """Controls hand in the final game at once. So does a solver that unsets `takes_rounds`, which sees no request."""
    return not solver.control and getattr(solver, "takes_rounds", True)


def find_solver(name: str, configured: Mapping[str, Mapping[str, Any]]) -> Solver:
    """A key of `solvers` in `params.yaml`, or a short form: `folder:PATH`, `[AGENT:]PROVIDER/MODEL`, an import path."""
    settings = dict(configured.get(name, {}))
    kind = settings.pop("type", "agent" if settings.keys() & {"agent", "model", "command"} else name)
    prefix, _, rest = kind.partition(":")
    if prefix == "folder" and rest:
        kind, settings["path"] = prefix, rest
    elif prefix in agents.BUILT_IN:
        kind, settings = "agent", {"agent": prefix, "model": rest or None} | settings
    elif "/" in prefix:
        kind, settings = "agent", {"model": kind} | settings
    if kind not in BUILT_IN and ":" not in kind:
        names = ", ".join(dict.fromkeys(["oracle", "noop", "partial", *(key for key in configured if key != name)]))
        raise InputError(f"unknown solver {kind!r}; use {names}, folder:PATH, [AGENT:]PROVIDER/MODEL or my.module:Name")
    found = plugins.find("solver", kind, BUILT_IN)
    if not all(hasattr(found, method) for method in ("profile", "revision", "check", "prepare", "solve")):
        raise InputError(f"{kind} is no solver; subclass playproof.solvers.BaseSolver, and give it a solve method")
    solver: Solver = documents.validate(found, settings, f"params.yaml: solvers.{name}" if name in configured else name)
    return solver
