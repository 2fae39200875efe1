"""An importer reads another benchmark's files, and gives each task as a folder for `data/patch`."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple, Protocol

from playproof.judge import plugins
from playproof.judge.trees import Tree

BUILT_IN = {"gamedevbench": "playproof.judge.importers.gamedevbench:read_tasks"}


class Imported(NamedTuple):
    name: str
    """Starts with the format's name, so that two benchmarks never share one."""
    folder: Tree | None
    """None if too much of the task is missing."""
    reason: str | None = None
    """Why it can give no task, where that is known without running it."""


class Importer(Protocol):
    def __call__(self, path: Path, globs: Sequence[str]) -> Iterator[Imported]:
        """The tasks that a glob names, or all. Raises `InputError` for what is not safe to unpack."""


def find_importer(name: str) -> Importer:
    importer: Importer = plugins.find("format", name, BUILT_IN)
    return importer
