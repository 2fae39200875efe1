"""Where game and solver code runs: no network, no environment, no capabilities, and limits."""

import os
from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol

from pydantic import Field

from playproof.judge import plugins
from playproof.judge.documents import Model
from playproof.judge.trees import Tree

ENVIRONMENT = {"PATH": "/usr/bin:/bin", "HOME": "/tmp", "LANG": "C.UTF-8", "TZ": "UTC"}
SCRATCH = ("/tmp", "/dev/shm")
BUILT_IN = {
    "bubblewrap": "playproof.judge.sandboxes.bubblewrap:Bubblewrap",
    "docker": "playproof.judge.sandboxes.docker:Docker",
}


class Limits(Model):
    memory_mb: int = Field(2048, ge=256)
    """Written files count too, since a sandbox keeps them in memory."""
    processes: int = Field(256, ge=16)
    """Threads count too."""
    disk_mb: int = Field(512, ge=16)
    output_mb: int = Field(64, ge=1)
    """What a solver may print."""
    case_seconds: float = Field(10, gt=0)
    """Processor time for a case, plus `tick_seconds` for each of its ticks."""
    tick_seconds: float = Field(0.02, ge=0)
    loop_turns: int = Field(200_000_000, ge=1000, lt=2**31)
    """Turns of a game's own loops in one tick. Past it the game is hung, however fast the machine is."""

    def cell_tasks(self) -> int:
        """An engine starts threads by the number of cores, which no verdict may depend on."""
        return self.processes + 2 * (os.cpu_count() or 1)

    def words(self, breach: str) -> str:
        """What a program did that broke the limit of this name."""
        return {
            "memory": f"used more than {self.memory_mb} MiB of memory",
            "processes": f"started more than {self.processes} processes and threads",
            "disk": f"filled its {self.disk_mb} MiB of disk",
            "output": f"printed more than {self.output_mb} MiB of output",
            "time": "ran out of time without yielding",
        }[breach]


class Cell(Protocol):
    """One program's sandbox."""

    launcher: Path
    """An executable that runs the program inside, once, passing on its arguments and open pipes."""

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        """Enforces the limits while the block runs. If one breaks, ends the program and raises `StoppedError`."""

    def close(self) -> None:
        """Ends every process in the cell."""


@dataclass(frozen=True)
class Job:
    """A solver's command, and all that it may see."""

    command: Sequence[str]
    """Runs with /work as its working folder and HOME=/home/solver."""
    files: Tree
    """Laid in /work, writable."""
    home: Tree = field(default_factory=lambda: Tree({}))
    """Laid in /home/solver, writable."""
    environment: Mapping[str, str] = field(default_factory=dict)
    """Added to the scrubbed one; may override PATH."""
    readable: Mapping[str, Path] = field(default_factory=dict)
    """The host's folders or files by path inside: read-only and executable."""
    sockets: Mapping[str, Path] = field(default_factory=dict)
    """The host's unix sockets by path inside: the only ways out."""
    limits: Limits = field(default_factory=Limits)
    archives: Mapping[str, bytes] = field(default_factory=dict)
    """What `Running.archive` gave for an earlier job, by folder. `files` and `home` are laid over it."""


class Running(Protocol):
    """A started job. The caller keeps the time limit, and must close it."""

    @property
    def broken(self) -> str | None:
        """The limit that it broke (memory, processes, disk or output), in words. It is then ended."""

    def wait(self, seconds: float) -> int | None:
        """The exit code, or None while it runs. `MachineError` if the sandbox could not start, or was lost."""

    def stop(self) -> None:
        """Ends every process, and keeps the files."""

    def output(self) -> bytes:
        """Standard output and error so far."""

    def files(self) -> Tree:
        """/work after it ended or was stopped, or `InputError` with the reason why that is refused."""

    def archive(self, folder: str) -> bytes | None:
        """All of a folder after it ended, for a later job alone to unpack. None if it is lost or too large."""

    def close(self) -> None:
        """Leaves nothing behind."""


class Sandbox(Protocol):
    @property
    def uses_host_programs(self) -> bool:
        """Otherwise it has programs of its own, and an engine is found by name on its PATH."""

    def __hash__(self) -> int:
        """Equal sandboxes have the same programs, so an engine asks their version once."""

    def prepare(self) -> None:
        """Makes whatever the sandbox would otherwise make on first need."""

    def check(self) -> str:
        """Its name and version, once it has run something; otherwise `MachineError`."""

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> Cell: ...

    def start(self, job: Job) -> Running: ...


def find_sandbox(name: str) -> Sandbox:
    sandbox: Sandbox = plugins.find("sandbox", name, BUILT_IN)()
    return sandbox
