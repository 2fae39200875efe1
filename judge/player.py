"""Turns a build and a case into a trace, from the cache or a warm engine, and decides whose fault a failure is."""

import os
import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Self

from playproof.judge.building.node import find_node
from playproof.judge.cache import TraceCache
from playproof.judge.cases import Build, Case
from playproof.judge.engines import Engine, find_engine, loop_turns
from playproof.judge.errors import CrashError, MachineError, OverrunError, StoppedError
from playproof.judge.hashing import digest
from playproof.judge.sandboxes import Limits, find_sandbox
from playproof.judge.traces import Trace

TRIES = 3


def default_sandbox() -> str:
    return os.environ.get("PLAYPROOF_SANDBOX") or ("bubblewrap" if sys.platform == "linux" else "docker")


@dataclass(frozen=True)
class PlaySettings:
    sandbox: str = field(default_factory=default_sandbox)
    limits: Limits = field(default_factory=Limits)
    cache: Path | None = None
    plain: bool = False


class Player:
    """Owns engine processes, so close it. One thread plays; another may close it."""

    def __init__(self, settings: PlaySettings | None = None) -> None:
        self.settings = settings or PlaySettings()
        self.counts: Counter[str] = Counter()
        """How many traces were `replayed`, and how many were `cached`."""
        self._cache = TraceCache(self.settings.cache) if self.settings.cache else None
        self._closed = False
        self._engines: dict[tuple[str, bool], Engine] = {}

    def engine(self, name: str, plain: bool = False) -> Engine:
        if self._closed:
            raise MachineError("the player was closed")
        plain = plain or self.settings.plain
        if (name, plain) not in self._engines:
            sandbox = find_sandbox(self.settings.sandbox)
            self._engines[name, plain] = find_engine(name)(sandbox, self.settings.limits, plain)
        return self._engines[name, plain]

    def play(self, build: Build, case: Case, plain: bool = False) -> Trace:
        """Raises `MachineError` when the fault is not the game's. A hang or crash gives a `stopped` trace."""
        key = self._key(build, case, plain)
        if self._cache and (trace := self._cache.get(key)):
            self.counts["cached"] += 1
            return trace
        self.counts["replayed"] += 1
        try:
            trace, keep = _replay(lambda: self.engine(build.engine, plain), build, case), True
        except StoppedError as error:
            # A timeout or a kill is never kept. Nor is any stop of a submission, which gets a new chance each time.
            keep = isinstance(error, OverrunError) and build.family is not None
            trace = Trace.halted(case.ticks, case.watch, str(error))
        if self._cache and keep:
            self._cache.put(key, trace)
        return trace

    def forget(self, build: Build, case: Case) -> None:
        if self._cache:
            for plain in (False, True):
                self._cache.drop(self._key(build, case, plain))

    def _key(self, build: Build, case: Case, plain: bool) -> str:
        version = self.engine(build.engine).version()
        if build.recipe:
            version += f", Node {find_node(find_sandbox(self.settings.sandbox)).version}"
        settings = self.settings  # Each kind of sandbox has fonts of its own, which a game can measure.
        turns = loop_turns(build, settings.limits)
        return digest(build.digest, case.digest, version, plain or settings.plain, settings.sandbox, turns)

    def close(self) -> None:
        self._closed = True
        for engine in list(self._engines.values()):
            engine.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *error: object) -> None:
        self.close()


def _replay(engine: Callable[[], Engine], build: Build, case: Case) -> Trace:
    faults: list[MachineError] = []
    for _ in range(TRIES):
        try:
            return engine().start(build, case).advance(case.ticks, case.inputs)
        except MachineError as error:
            faults.append(error)
    if not all(isinstance(fault, CrashError) for fault in faults):
        raise faults[-1]
    # It crashed every time. If the engine can play the same case without the game's code, the game is to blame.
    hollow = replace(build, files=build.files.changed(dict.fromkeys(build.files, b"")), guest=None)
    if build.recipe:
        hollow = replace(hollow, files=hollow.files.changed({build.entry.partition("?")[0]: b""}), recipe=None)
    try:
        engine().start(hollow, case).advance(case.ticks, case.inputs)
    except StoppedError as error:
        raise MachineError(f"the engine cannot play an empty game: it {error}") from None
    raise StoppedError("crashed the engine")
