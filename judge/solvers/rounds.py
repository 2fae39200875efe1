"""Gives a solver a task's requests one at a time, and keeps each finished round where the solver cannot reach it."""

import json
import shutil
import tarfile
from contextlib import suppress
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from playproof.judge import patches
from playproof.judge.errors import PlayproofError
from playproof.judge.gateway import Usage
from playproof.judge.solvers import Assignment, Round, Solver, Submission, UnfinishedError
from playproof.judge.tracks import ROUNDS
from playproof.judge.trees import Tree, matches, read_archive, write_atomically

MAX_SNAPSHOT_BYTES = 32 * 2**20
"""A round that changed more has no snapshot. No score depends on one."""
_CHECKPOINT = "checkpoint.tar"
_FACTS = "facts.json"
_TREES = ("files", "memory", "snapshots")


@dataclass(frozen=True)
class _Progress:
    files: Tree
    """The last workspace that could be taken."""
    memory: Tree = field(default_factory=lambda: Tree({}))
    snapshots: Tree = field(default_factory=lambda: Tree({}))
    is_refused: bool = False
    """Whether the latest round's files could not be taken."""
    reasons: list[str] = field(default_factory=list)
    """How each finished round ended."""
    usage: Usage | None = None
    transcript: list[dict[str, Any]] = field(default_factory=list)


class Rounds:
    """One attempt. Its progress is in `folder`, and is good for one revision of the solver."""

    def __init__(self, requests: tuple[str, ...], folder: Path, revision: str | None = None) -> None:
        self._requests, self._folder, self._revision = requests, folder, revision

    def solve(self, solver: Solver, assignment: Assignment) -> Submission:
        """Goes on after the last finished round. Raises `UnfinishedError`, with all that was spent so far."""
        start, task = assignment.workspace, assignment.workspace["TASK.md"].decode()
        progress = self._load() or _Progress(start)
        for number in range(len(progress.reasons) + 1, len(self._requests) + 1):
            now = Round(task, self._requests[:number], len(self._requests), progress.memory)
            journal = self._folder / f"{number}.jsonl"
            try:
                if assignment.run.cancelled.is_set():
                    raise UnfinishedError("the run was cancelled")
                submission = solver.solve(replace(assignment, workspace=progress.files, journal=journal, round=now))
                progress = _after(progress, submission, start)
                self._save(progress)
            except Exception as error:
                reason = str(error) if isinstance(error, PlayproofError) else f"{type(error).__name__}: {error}"
                spent = _sum(progress.usage, getattr(error, "usage", None))
                raise UnfinishedError(f"round {number}: {reason}", spent) from error
        ends = [f"round {n}: {reason}" for n, reason in enumerate(progress.reasons, 1) if reason != "finished"]
        files = None if progress.is_refused else progress.files.changed(progress.snapshots)
        return Submission(files, "; ".join(ends) or "finished", progress.usage, progress.transcript)

    def left(self) -> int:
        """How many rounds are still to be paid for."""
        with suppress(OSError, KeyError, ValueError, tarfile.TarError), tarfile.open(self._checkpoint) as archive:
            if (file := archive.extractfile(_FACTS)) and self._fits(facts := json.load(file)):
                return len(self._requests) - len(facts["reasons"])
        return len(self._requests)

    def forget(self) -> None:
        shutil.rmtree(self._folder, ignore_errors=True)

    @property
    def _checkpoint(self) -> Path:
        return self._folder / _CHECKPOINT

    def _fits(self, facts: dict[str, Any]) -> bool:
        return self._revision in (None, facts["revision"])

    def _save(self, progress: _Progress) -> None:
        facts = {name: getattr(progress, name) for name in ("is_refused", "reasons", "transcript")}
        facts |= {"revision": self._revision, "usage": progress.usage and asdict(progress.usage)}
        files = {f"{name}/{path}": content for name in _TREES for path, content in getattr(progress, name).items()}
        write_atomically(self._checkpoint, Tree(files | {_FACTS: json.dumps(facts).encode()}).archive(), durable=True)

    def _load(self) -> _Progress | None:
        """After damage the attempt starts again, and the journals answer the calls that it repeats."""
        try:
            saved = read_archive(self._checkpoint)
            facts = json.loads(saved[_FACTS])
        except (FileNotFoundError, KeyError, ValueError, tarfile.TarError):
            return None
        if not self._fits(facts):
            self.forget()
            return None
        files, memory, snapshots = map(saved.under, _TREES)
        usage = Usage(**facts["usage"]) if facts["usage"] else None
        return _Progress(files, memory, snapshots, facts["is_refused"], facts["reasons"], usage, facts["transcript"])


def without_snapshots(files: Tree) -> Tree:
    return files.changed({path: None for path in files if matches(path, [ROUNDS])})


def _after(progress: _Progress, submission: Submission, start: Tree) -> _Progress:
    number, files, snapshots = len(progress.reasons) + 1, progress.files, progress.snapshots
    if submission.files is not None:
        files = without_snapshots(submission.files)
        if sum(len(content or b"") for content in start.changes_to(files).values()) <= MAX_SNAPSHOT_BYTES:
            snapshots = snapshots.changed({f"{ROUNDS}/{number}.patch": patches.diff(start, files)})
    return _Progress(
        files,
        progress.memory if submission.memory is None else submission.memory,
        snapshots,
        submission.files is None,
        [*progress.reasons, submission.end_reason],
        _sum(progress.usage, submission.usage),
        [*progress.transcript, *({"round": number} | entry for entry in submission.transcript)],
    )


def _sum(first: Usage | None, second: Usage | None) -> Usage | None:
    return first + second if first and second else first or second
