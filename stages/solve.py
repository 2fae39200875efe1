"""Makes each planned attempt that is not in the store yet, and stores it the moment it ends."""

import threading
from collections import Counter, defaultdict
from collections.abc import Collection
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from dataclasses import asdict
from functools import partial

from playproof.judge import patches
from playproof.judge.errors import PlayproofError
from playproof.judge.gateway import Usage
from playproof.judge.hashing import digest
from playproof.judge.progress import Progress, say
from playproof.judge.solvers import Assignment, Submission, UnfinishedError
from playproof.judge.solvers.rounds import without_snapshots
from playproof.stages import attempts, records, tables
from playproof.stages.attempts import Entrant, Wanted
from playproof.stages.context import Context
from playproof.stages.store import Attempt, Store
from playproof.stages.tables import Row

MAX_CHANGE_BYTES = 256 * 2**20
Outcome = Attempt | Exception


def run(context: Context) -> None:
    tasks, store = records.tasks(context), Store(context.local)
    wanted = attempts.wanted(context, context.plan, list(tasks.values()))
    stored = {item.key: attempt for item in wanted if (attempt := item.stored(store))}
    missing = {item.key: item for item in wanted if item.key not in stored}
    outcomes = stored | _Scheduler(context, store, tasks).make(list(missing.values()))
    rows = [item.labels | _row(outcomes[item.key]) for item in wanted]
    context.counts = defaultdict(Counter)
    for item, row in zip(wanted, rows, strict=True):
        how = "stored" if item.key in stored else "unscored" if row["status"] == "unscored" else "attempted"
        context.counts[item.entrant.name][how] += 1
    for name, counts in context.counts.items():
        say(f"solve {name}: " + ", ".join(f"{counts[how]} {how}" for how in ("attempted", "stored", "unscored")))
    tables.ATTEMPTS.write(context.data, rows)
    tables.STORE.write(context.data, store.rows())


def _row(outcome: Outcome) -> Row:
    usage: Usage | None = getattr(outcome, "usage", None)
    spent = asdict(usage) if usage else {}
    if isinstance(outcome, Exception):
        reason = str(outcome) if isinstance(outcome, PlayproofError) else f"{type(outcome).__name__}: {outcome}"
        return spent | {"status": "unscored", "end_reason": reason}
    status = "refused" if outcome.changes is None else "submitted"
    return spent | {"status": status, "end_reason": outcome.end_reason, "changes": outcome.changes}


class _Scheduler:
    def __init__(self, context: Context, store: Store, tasks: Collection[str]) -> None:
        self._context, self._store, self._tasks = context, store, tasks
        self._run = context.solver_run()
        self._locks: dict[str, threading.Lock] = defaultdict(threading.Lock)
        self._ready: dict[str, Exception | None] = {}

    def make(self, missing: list[Wanted]) -> dict[str, Outcome]:
        """Solvers take turns on each task, in a seeded order, so a bad hour or a spent budget falls on all alike."""
        settings = self._context.params.solve

        def place(item: Wanted) -> tuple[int, str, str]:
            return item.repeat, digest(settings.seed, item.task.id), digest(settings.seed, item.key)

        with ExitStack() as stack, Progress("solve", len(missing)) as progress:
            pools: dict[str | None, ThreadPoolExecutor] = {}
            for provider in {item.entrant.profile.provider for item in missing}:
                pools[provider] = ThreadPoolExecutor(settings.at_once(provider))
                stack.callback(pools[provider].shutdown, cancel_futures=True)
            stack.callback(self._run.cancelled.set)
            futures = {
                pools[item.entrant.profile.provider].submit(self._make_one, item): item.key
                for item in sorted(missing, key=place)
            }
            for future in as_completed(futures):
                future.result()
                progress.advance()
        return {key: future.result() for future, key in futures.items()}

    def _make_one(self, item: Wanted) -> Outcome:
        entrant, task = item.entrant, item.task
        journal = self._context.local / "calls" / f"{item.key}.jsonl"
        solution = partial(self._context.track(task.track).solution, task, item.game)
        assignment = Assignment(
            task.id, item.repeat, item.workspace, self._run, journal, solution if entrant.solver.control else None
        )
        rounds = item.rounds(self._context.local)
        try:
            if entrant.profile.provider and self._run.budget.exhausted:
                raise UnfinishedError("the run's budget was spent before it began")
            self._prepare(entrant)
            submission = rounds.solve(entrant.solver, assignment) if rounds else entrant.solver.solve(assignment)
            attempt = _record(item, submission, has_snapshots=bool(rounds) or entrant.solver.control)
        except Exception as error:  # One solver's fault must not stop the others.
            if isinstance(error, UnfinishedError):
                self._ready.pop(entrant.name, None)  # If its key was revoked, the next attempt need not even start.
            return error
        if not entrant.solver.control:
            self._store.put(item.key, attempt)
            journal.unlink(missing_ok=True)
            if rounds:
                rounds.forget()
        return attempt

    def _prepare(self, entrant: Entrant) -> None:
        with self._locks[entrant.name]:
            fault = self._ready.get(entrant.name)
            if entrant.name not in self._ready:
                try:
                    entrant.solver.prepare(self._tasks, self._run)
                except Exception as error:
                    fault = error
                self._ready[entrant.name] = fault
        if fault:
            raise fault


def _record(item: Wanted, submission: Submission, has_snapshots: bool) -> Attempt:
    """Snapshots are no part of the solver's changes, and are kept only if they are ours."""
    files, reason, snapshots = submission.files, submission.end_reason, {}
    if item.requests and files is not None:
        game = without_snapshots(files)
        files, snapshots = game, game.changes_to(files) if has_snapshots else {}
    changes = None if files is None else item.workspace.changes_to(files)
    if changes and sum(len(content or b"") for content in changes.values()) > MAX_CHANGE_BYTES:
        files, changes, reason = (
            None,
            None,
            f"{reason}; its changes are past the limit of {MAX_CHANGE_BYTES // 2**20} MiB",
        )
    return Attempt(
        revision=item.entrant.revision,
        changes=None if changes is None else changes | snapshots,
        end_reason=reason,
        usage=submission.usage,
        transcript=submission.transcript,
        diff=b"" if files is None or item.entrant.solver.control else patches.diff(item.workspace, files),
    )
