"""Holds a cell to its limits, and says whose fault its end was."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Protocol

from playproof.judge.errors import MachineError, StoppedError
from playproof.judge.sandboxes import Limits

POLL_SECONDS = 0.1
IDLE_RATE = 0.25
"""Time is processor time, so load on the machine fails nobody. Waiting counts at this rate, so that it ends too."""


class Watched(Protocol):
    def broken(self) -> str | None:
        """The limit that is already known to be broken. Every case asks, so it must be quick."""

    def fault(self) -> str | None:
        """What went wrong that is not the program's doing."""

    def inspect(self) -> tuple[float, str | None]:
        """The processor time so far, and the limit that is broken."""

    def kill(self) -> None: ...


@dataclass
class _Watch:
    seconds_left: float
    processor: float | None = None
    seen: bool = False
    broken: str | None = None


class Watchdog:
    def __init__(self, watched: Watched, limits: Limits) -> None:
        self._watched = watched
        self._limits = limits
        self._watch: _Watch | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    @contextmanager
    def guard(self, seconds: float) -> Iterator[None]:
        if earlier := self._watched.broken():
            raise MachineError(f"before the case began, the engine {earlier}")
        watch = self._watch = _Watch(seconds)
        try:
            yield
        except MachineError:
            if fault := self._watched.fault():  # No `CrashError`, which could be laid at the game's door.
                raise MachineError(fault) from None
            raise
        finally:
            with self._lock:
                self._watch = None
            if broken := watch.broken or self._watched.broken():
                self._watched.kill()
                raise StoppedError(broken)

    def close(self) -> None:
        self._closed.set()
        self._watched.kill()

    def _run(self) -> None:
        while not self._closed.wait(POLL_SECONDS):
            with self._lock:
                if watch := self._watch:
                    # Most cases end between two polls, and never pay for a scan of the process table.
                    watch.broken = watch.broken or (self._inspect(watch) if watch.seen else None)
                    watch.seen = True
                    if watch.broken:
                        self._watched.kill()

    def _inspect(self, watch: _Watch) -> str | None:
        processor, broken = self._watched.inspect()
        spent = 0 if watch.processor is None else processor - watch.processor
        watch.processor = processor
        watch.seconds_left -= max(spent, POLL_SECONDS * IDLE_RATE)
        return broken or (self._limits.words("time") if watch.seconds_left < 0 else None)
