"""Takes submissions that were made elsewhere."""

import hashlib
import re
from collections.abc import Collection
from pathlib import Path
from typing import ClassVar

from pydantic import PrivateAttr

from playproof.judge import patches
from playproof.judge.errors import InputError
from playproof.judge.hashing import digest
from playproof.judge.solvers import Assignment, BaseSolver, Profile, Run, Submission
from playproof.judge.trees import MAX_BYTES, read_folder

_ENTRY = re.compile(r"(?P<task>.+?)(?:@(?P<repeat>\d+))?(?:\.patch|\.diff)?", re.DOTALL)
_TASK_ID = re.compile(r".+-[0-9a-f]{8}(-\w+)?")


class Folder(BaseSolver):
    """`TASK/` holds a whole workspace, and `TASK.patch` a patch to one. `TASK@2` is for the second repeat alone."""

    takes_rounds: ClassVar[bool] = False
    path: Path
    _entries: dict[tuple[str, int], list[Path]] = PrivateAttr(default_factory=dict)
    _strays: list[str] = PrivateAttr(default_factory=list)

    def profile(self) -> Profile:
        return super().profile()._replace(most_cost=0)

    def check(self, run: Run) -> None:
        if not self.path.is_dir():
            raise InputError(f"{self.path}: no such folder of submissions")

    def revision(self) -> str | None:
        if not self.path.is_dir():
            return None
        files = sorted(path for path in self.path.rglob("*") if ".git" not in path.relative_to(self.path).parts)
        return digest([(str(path.relative_to(self.path)), _content_hash(path)) for path in files])

    def prepare(self, tasks: Collection[str], run: Run) -> None:
        self.check(run)
        known = {task.lower() for task in tasks}
        self._entries.clear()
        for path in sorted(self.path.iterdir()):
            if not path.name.startswith(".") and (name := _ENTRY.fullmatch(path.name.lower())):
                self._entries.setdefault((name["task"], int(name["repeat"] or 0)), []).append(path)
        strays = {task: paths[0].name for (task, _), paths in self._entries.items() if task not in known}
        self._strays[:] = [name for task, name in strays.items() if _TASK_ID.match(task)]
        if known.isdisjoint(task for task, _ in self._entries):
            raise InputError(f"{self.path}: nothing in it is named after a task; `playproof tasks` lists their ids")

    def solve(self, assignment: Assignment) -> Submission:
        task = assignment.task.lower()
        found = self._entries.get((task, assignment.repeat)) or self._entries.get((task, 0))
        if not found:
            if self._strays:  # It may be this task under a wrong name, or the folder is for another set of tasks.
                raise InputError(f"{self.path} has nothing for this task, and {self._strays[0]} names no task")
            return Submission(assignment.workspace, "handed in nothing")
        if len(found) > 1:
            raise InputError(f"{found[0]} and {found[1].name} are for the same task; keep one")
        try:
            if found[0].is_dir():
                return Submission(read_folder(found[0]))
            if not found[0].is_file() or found[0].stat().st_size > MAX_BYTES:
                raise InputError(f"{found[0].name}: not a regular file of at most {MAX_BYTES // 2**20:,} MiB")
            return Submission(patches.apply(assignment.workspace, found[0].read_bytes()))
        except InputError as error:
            return Submission(None, str(error))


def _content_hash(path: Path) -> str:
    """A link that stands for a whole submission is followed, so that an edit behind it is seen."""
    try:
        if path.is_symlink() and path.is_dir():
            return read_folder(path).digest
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except (InputError, OSError) as error:
        return type(error).__name__
