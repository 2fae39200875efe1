"""Runs a stage's jobs on a Dask cluster, whose workers share no disk with the workspace."""

import atexit
import tempfile
import threading
import uuid
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from platformdirs import user_cache_path

from playproof.judge.errors import InputError, MachineError
from playproof.judge.games import open_snapshot
from playproof.judge.hashing import digest
from playproof.judge.player import Player, PlaySettings
from playproof.judge.pool import Pool
from playproof.judge.trees import write_atomically

T = TypeVar("T")
BATCHES_PER_WORKER = 4
MAX_BATCH = 25
"""A Dask task costs about a tenth of a second."""
CONNECT_SECONDS = 60
_one_job = threading.Lock()
_thread = threading.local()


def connect(address: str) -> Any:
    try:
        from prefect_dask.client import PrefectDaskClient
    except ImportError:
        raise InputError("`cluster` needs the extra of that name: pip install 'playproof[cluster]'") from None
    try:
        client = PrefectDaskClient(address, timeout=CONNECT_SECONDS, set_as_default=False)
        client.wait_for_workers(1, CONNECT_SECONDS)
    except (OSError, ValueError) as error:
        raise MachineError(f"no Dask scheduler with a worker answers at {address}: {error}") from None
    return client


class ClusterPool(Pool):
    def __init__(self, settings: PlaySettings, address: str, without_cache: bool) -> None:
        super().__init__(settings, 1)
        self._address, self._client = address, None
        self._fresh = uuid.uuid4().hex if without_cache else None
        self._shipped: dict[Path, Any] = {}

    def _run(
        self, function: Callable[..., T], jobs: dict[int, tuple[Any, ...]]
    ) -> Iterator[tuple[int, tuple[T, Counter[str]]]]:
        """Dask runs a lost worker's batches again elsewhere."""
        if not jobs:
            return
        client = self._client = self._client or connect(self._address)
        from distributed import KilledWorker

        size = min(MAX_BATCH, -(-len(jobs) // (BATCHES_PER_WORKER * max(len(client.nthreads()), 1))))
        items, futures = list(jobs.items()), []
        for batch in (items[start : start + size] for start in range(0, len(items), size)):
            paths = {argument for _, arguments in batch for argument in arguments if isinstance(argument, Path)}
            snapshots = [self._ship(client, path) for path in sorted(paths)]
            work = _Batch(self.settings, self._fresh, function, batch)
            futures.append(client.submit(work.run, *snapshots, pure=False))
        try:
            for future in futures:
                yield from future.result()
        except (KilledWorker, OSError) as error:
            raise MachineError(f"the cluster lost a job: {error}") from None

    def _ship(self, client: Any, path: Path) -> Any:
        """As a task and not as scattered data, so that it outlives the worker that holds it."""
        if path not in self._shipped:
            engine = open_snapshot(path).manifest.engine
            parcel = [path.name, path.read_bytes(), engine, self.player.engine(engine).version(), _code()]
            self._shipped[path] = client.submit(tuple, parcel, pure=False)
        return self._shipped[path]

    def __exit__(self, kind: type[BaseException] | None, *rest: object) -> None:
        if self._client:
            self._client.close()
        super().__exit__(kind, *rest)


class _Batch:
    def __init__(
        self, settings: PlaySettings, fresh: str | None, function: Callable[..., Any], jobs: list[tuple[int, Any]]
    ) -> None:
        self.settings, self.fresh, self.function, self.jobs = settings, fresh, function, jobs

    def run(self, *snapshots: tuple[str, bytes, str, str, str]) -> list[tuple[int, tuple[Any, Counter[str]]]]:
        home = user_cache_path("playproof") / "worker"
        with _one_job:
            player = self._player(home)
            for name, content, engine, version, code in snapshots:
                if (own := player.engine(engine).version()) != version or code != _code():
                    raise MachineError(
                        f"a worker has another Playproof or engine ({own}) than the workspace ({version})"
                    )
                if not (home / name).exists():
                    write_atomically(home / name, content)
            results = []
            for index, arguments in self.jobs:
                result = self.function(player, *(home / a.name if isinstance(a, Path) else a for a in arguments))
                results.append((index, (result, player.counts.copy())))
                player.counts.clear()
            return results

    def _player(self, home: Path) -> Player:
        """An engine belongs to the thread that started it."""
        if getattr(_thread, "key", None) != (self.settings, self.fresh):
            if hasattr(_thread, "player"):
                _thread.player.close()
            _thread.scratch = tempfile.TemporaryDirectory()
            traces = Path(_thread.scratch.name) if self.fresh else home / "traces"
            _thread.key, _thread.player = (self.settings, self.fresh), Player(replace(self.settings, cache=traces))
            atexit.register(_thread.player.close)
        player: Player = _thread.player
        return player


@cache
def _code() -> str:
    return digest([path.read_text("utf-8") for path in sorted((Path(__file__).parents[1] / "judge").rglob("*.py"))])
