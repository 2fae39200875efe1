"""Which attempts a plan asks for, and which of them the store has already."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any

from playproof.judge.games import Game, open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.solvers import Profile, Solver, takes_rounds
from playproof.judge.solvers.controls import Partial
from playproof.judge.solvers.rounds import Rounds
from playproof.judge.tasks import Task
from playproof.judge.tracks import InRounds, has_reference
from playproof.judge.trees import Tree
from playproof.stages import records
from playproof.stages.context import Context
from playproof.stages.settings import Plan
from playproof.stages.store import Attempt, Store


@dataclass
class Entrant:
    name: str
    solver: Solver

    @cached_property
    def profile(self) -> Profile:
        return self.solver.profile()

    @cached_property
    def revision(self) -> str | None:
        return self.solver.revision()


@dataclass(frozen=True)
class Wanted:
    entrant: Entrant
    task: Task
    repeat: int
    game: Game
    workspace: Tree
    requests: tuple[str, ...] = ()
    """Those of a task in rounds."""
    night: str | None = None

    @cached_property
    def key(self) -> str:
        """Covers what the solver sees and how it is set up. Neither checks nor the solver's name are in it."""
        more = (*self.requests, *filter(None, [self.night]))
        return digest(self.task.id, self.workspace.digest, self.entrant.profile.identity, self.repeat, *more)

    def rounds(self, local: Path) -> Rounds | None:
        """None if the solver is called just once."""
        if not (self.requests and takes_rounds(self.entrant.solver)):
            return None
        return Rounds(self.requests, local / "rounds" / self.key, self.entrant.revision)

    def stored(self, store: Store) -> Attempt | None:
        return None if self.entrant.solver.control else store.find(self.key, self.entrant.revision)

    @property
    def labels(self) -> dict[str, Any]:
        profile = self.entrant.profile
        about = {"control": self.entrant.solver.control, "model": profile.model, "agent": profile.agent}
        return {"solver": self.entrant.name, "task": self.task.id, "repeat": self.repeat, "key": self.key} | about


def wanted(context: Context, plan: Plan, tasks: list[Task]) -> list[Wanted]:
    entrants = {name: Entrant(name, context.solver(name)) for name in plan.solvers}
    found = []
    for task in tasks:
        game = open_snapshot(records.snapshot_of(context, task))
        track = context.track(task.track)
        workspace = track.workspace(task, game)
        requests = tuple(track.rounds(task, game)) if isinstance(track, InRounds) else ()
        for name, repeats in plan.repeats(task.game, task.track).items():
            if isinstance(solver := entrants[name].solver, Partial) and solver.share and not has_reference(track):
                continue  # A control cannot hand in a solution that nobody has.
            paid_for = repeats if solver.control else plan.paying.repeats(task.game, task.track).get(name, 0)
            items = (
                Wanted(entrants[name], task, repeat, game, workspace, requests, plan.night)
                for repeat in range(1, repeats + 1)
            )
            found += [item for item in items if item.repeat <= paid_for or item.stored(Store(context.local))]
    return found
