"""Makes each planned attempt that is not in the store yet."""

from collections import Counter
from collections.abc import Collection
from functools import partial
from pathlib import Path

from playproof.judge.errors import PlayproofError
from playproof.judge.games import open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.progress import Progress, say
from playproof.judge.solvers import Assignment, Solver
from playproof.judge.tasks import Task
from playproof.judge.tracks import Track
from playproof.stages import records, tables
from playproof.stages.context import Context
from playproof.stages.store import Attempt, Store
from playproof.stages.tables import Row


def run(context: Context) -> None:
    tasks, plan, store = records.tasks(context), context.plan, Store(context.local)
    runners = {name: _Runner(name, context.solver(name), tasks, store) for name in plan.solvers}
    wanted = [
        (runners[name], task, repeat)
        for task in tasks.values()
        for name, repeats in plan.repeats(task.game, task.track).items()
        for repeat in range(1, repeats + 1)
    ]
    rows = []
    with Progress("solve", len(wanted)) as progress:
        for runner, task, repeat in wanted:
            rows.append(runner.attempt(context.track(task.track), task, records.snapshot_of(context, task), repeat))
            progress.advance()
    for name, runner in runners.items():
        context.counts[name] = runner.counts
        say(
            f"solve {name}: "
            + ", ".join(f"{runner.counts[what]} {what}" for what in ("attempted", "stored", "unscored"))
        )
    tables.ATTEMPTS.write(context.data, rows)
    tables.STORE.write(context.data, store.rows())


class _Runner:
    def __init__(self, name: str, solver: Solver, tasks: Collection[str], store: Store) -> None:
        self.name, self.solver, self.tasks, self.store = name, solver, tasks, store
        self.revision = solver.revision()
        self.counts: Counter[str] = Counter()
        self._prepared = False
        self._unfit: Exception | None = None

    def attempt(self, track: Track, task: Task, snapshot: Path, repeat: int) -> Row:
        game, control = open_snapshot(snapshot), self.solver.control
        workspace = track.workspace(task, game)
        key = digest(workspace.digest, task.id, self.name, type(self.solver).__qualname__, self.solver, repeat)
        row = {"solver": self.name, "task": task.id, "repeat": repeat, "control": control, "key": key}
        attempt = None if control else self.store.get(key)
        if attempt and self.revision in (None, attempt.revision):
            self.counts["stored"] += 1
        else:
            try:
                self._prepare()
                solution = partial(track.solution, task, game) if control else None
                submission = self.solver.solve(Assignment(task.id, repeat, workspace, solution))
            except Exception as error:  # One solver's fault must not stop the others.
                self.counts["unscored"] += 1
                reason = str(error) if isinstance(error, PlayproofError) else f"{type(error).__name__}: {error}"
                return row | {"status": "unscored", "end_reason": reason}
            changes = None if submission.files is None else workspace.changes_to(submission.files)
            attempt = Attempt(revision=self.revision, changes=changes, end_reason=submission.end_reason)
            self.counts["attempted"] += 1
            if not control:
                self.store.put(key, attempt)
        status = "refused" if attempt.changes is None else "submitted"
        return row | {"status": status, "end_reason": attempt.end_reason, "changes": attempt.changes}

    def _prepare(self) -> None:
        if not self._prepared:
            self._prepared = True
            try:
                self.solver.prepare(self.tasks)
            except Exception as error:
                self._unfit = error
        if self._unfit:
            raise self._unfit
