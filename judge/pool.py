"""Spreads jobs over worker processes, each with warm engines of its own."""

import atexit
import multiprocessing
import os
import signal
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, Self, TypeVar

import psutil

from playproof.judge import lifeline
from playproof.judge.cases import Build, Case
from playproof.judge.errors import MachineError
from playproof.judge.player import TRIES, Player, PlaySettings
from playproof.judge.progress import Progress
from playproof.judge.traces import Trace

T = TypeVar("T")
_player: Player


def usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Pool:
    def __init__(self, settings: PlaySettings, jobs: int | None = None) -> None:
        self.settings = settings
        self.jobs = jobs or usable_cores()
        self._counts: Counter[str] = Counter()
        self.player = Player(settings)
        """This process's own, which does the work when there is only one job or one core."""
        self._executor: ProcessPoolExecutor | None = None

    def map(self, function: Callable[..., T], arguments: Iterable[tuple[Any, ...]], label: str = "") -> list[T]:
        """`function(player, *argument)` for each argument, in order. Jobs lost with a worker are run again."""
        waiting = dict(enumerate(arguments))
        results: dict[int, T] = {}
        with Progress(label, len(waiting)) as progress:
            for _ in range(TRIES):
                try:
                    for index, (result, counts) in self._run(function, dict(waiting)):
                        results[index] = result
                        del waiting[index]
                        self._counts += counts
                        progress.advance()
                    return [results[index] for index in sorted(results)]
                except BrokenProcessPool:
                    self._stop_workers(gently=False)
        raise MachineError(f"a worker process died {TRIES} times; the machine may be out of memory")

    def take_counts(self) -> Counter[str]:
        """The traces that were replayed, and taken from the cache, since the last call."""
        counts, self._counts = self._counts + self.player.counts, Counter()
        self.player.counts.clear()
        return counts

    def _run(
        self, function: Callable[..., T], jobs: dict[int, tuple[Any, ...]]
    ) -> Iterable[tuple[int, tuple[T, Counter[str]]]]:
        if self.jobs == 1 or (len(jobs) <= 1 and self._executor is None):
            return ((index, _count(self.player, function, argument)) for index, argument in jobs.items())
        if self._executor is None:
            context = multiprocessing.get_context("spawn")
            self._executor = ProcessPoolExecutor(self.jobs, context, _start_worker, (self.settings, os.getpid()))
        return zip(jobs, self._executor.map(_work, [function] * len(jobs), jobs.values()), strict=True)

    def _stop_workers(self, gently: bool) -> None:
        executor, self._executor = self._executor, None
        if executor is None:
            return
        for worker in [] if gently else list(executor._processes.values()):
            with suppress(psutil.Error):
                lifeline.end_descendants(psutil.Process(worker.pid))
            worker.kill()
        executor.shutdown(cancel_futures=True)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *rest: object) -> None:
        self._stop_workers(gently=kind is None)
        self.player.close()


def play_spread(pool: Pool, build: Build, cases: Sequence[Case]) -> list[Trace]:
    """The cases' traces, in order. The build travels to each worker once."""
    workers = min(pool.jobs, len(cases))
    batches = pool.map(_play_batch, [(build, cases[start::workers]) for start in range(workers)])
    return [batches[index % workers][index // workers] for index in range(len(cases))]


def _play_batch(player: Player, build: Build, cases: Sequence[Case]) -> list[Trace]:
    return [player.play(build, case) for case in cases]


def _start_worker(settings: PlaySettings, parent: int) -> None:
    global _player
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends us.
    lifeline.die_with(parent)
    _player = Player(settings)
    atexit.register(_player.close)


def _work(function: Callable[..., T], argument: tuple[Any, ...]) -> tuple[T, Counter[str]]:
    return _count(_player, function, argument)


def _count(player: Player, function: Callable[..., T], argument: tuple[Any, ...]) -> tuple[T, Counter[str]]:
    result, counts = function(player, *argument), player.counts.copy()
    player.counts.clear()
    return result, counts
