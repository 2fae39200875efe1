"""Where game code runs: no network, no environment, no capabilities, and limits."""

from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from pydantic import Field

from playproof.judge import plugins
from playproof.judge.documents import Model


class Limits(Model):
    memory_mb: int = Field(2048, ge=256)
    processes: int = Field(256, ge=16)
    disk_mb: int = Field(512, ge=16)
    case_seconds: float = Field(10, gt=0)
    """Processor time for a case, plus `tick_seconds` for each of its ticks."""
    tick_seconds: float = Field(0.02, ge=0)
    loop_turns: int = Field(200_000_000, ge=1000, lt=2**31)
    """Turns of a game's own loops in one tick. Past it the game is hung, however fast the machine is."""


class Cell(Protocol):
    """One program's sandbox."""

    launcher: Path
    """An executable that runs the program inside, passing on its arguments and open pipes."""

    def guard(self, seconds: float) -> AbstractContextManager[None]:
        """Enforces the limits while the block runs. If one breaks, ends the program and raises `StoppedError`."""

    def close(self) -> None:
        """Ends every process in the cell."""


class Sandbox(Protocol):
    def check(self) -> str:
        """Its name and version, once it has run something; otherwise `MachineError`."""

    def cell(self, program: Sequence[str], limits: Limits, readable: Sequence[Path] = ()) -> Cell: ...


def find_sandbox(name: str) -> Sandbox:
    built_in = {"bubblewrap": "playproof.judge.sandboxes.bubblewrap:Bubblewrap"}
    sandbox: Sandbox = plugins.find("sandbox", name, built_in)()
    return sandbox
