"""Holds a process tree to its limits."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

import psutil

from playproof.judge.errors import StoppedError
from playproof.judge.sandboxes import Limits

POLL_SECONDS = 0.1
IDLE_RATE = 0.25
"""Time is processor time, so load on the machine fails nobody. Waiting counts at this rate, so that it ends too."""


@dataclass
class _Watch:
    seconds_left: float
    processor: float | None = None
    seen: bool = False
    broken: str | None = None


class Watchdog:
    def __init__(self, root: Callable[[], psutil.Process | None], limits: Limits) -> None:
        self._root = root
        self._limits = limits
        self._watch: _Watch | None = None
        self._lock = threading.Lock()
        self._closed = threading.Event()
        threading.Thread(target=self._run, daemon=True).start()

    @contextmanager
    def guard(self, seconds: float) -> Iterator[None]:
        watch = self._watch = _Watch(seconds)
        try:
            yield
        finally:
            with self._lock:
                self._watch = None
            if watch.broken:
                raise StoppedError(watch.broken)

    def close(self) -> None:
        self._closed.set()
        self._kill()

    def _tree(self) -> list[psutil.Process]:
        with suppress(psutil.Error):
            if root := self._root():
                return [root, *root.children(recursive=True)]
        return []

    def _kill(self) -> None:
        for process in self._tree():
            with suppress(psutil.Error):
                process.kill()

    def _run(self) -> None:
        while not self._closed.wait(POLL_SECONDS):
            with self._lock:
                if watch := self._watch:
                    # Most cases end between two polls, and never pay for a scan of the process table.
                    watch.broken = watch.broken or (self._inspect(watch) if watch.seen else None)
                    watch.seen = True
                    if watch.broken:
                        self._kill()

    def _inspect(self, watch: _Watch) -> str | None:
        tree, memory, processor = self._tree(), 0, 0.0
        for process in tree:
            with suppress(psutil.Error):
                memory += process.memory_info().rss
                processor += sum(process.cpu_times()[:4])
        spent = 0 if watch.processor is None else processor - watch.processor
        watch.processor = processor
        watch.seconds_left -= max(spent, POLL_SECONDS * IDLE_RATE)
        if memory > self._limits.memory_mb * 2**20:
            return f"used more than {self._limits.memory_mb} MiB of memory"
        if len(tree) > self._limits.processes:
            return f"started more than {self._limits.processes} processes"
        return "ran out of time without yielding" if watch.seconds_left < 0 else None
