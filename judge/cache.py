"""Traces on disk, by the hash of all that shapes them."""

import zlib
from pathlib import Path

from playproof.judge.traces import Trace
from playproof.judge.trees import write_atomically


class TraceCache:
    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def get(self, key: str) -> Trace | None:
        """None for a missing entry, and for a damaged one: zlib's checksum finds those."""
        try:
            return Trace.from_bytes(zlib.decompress(self._path(key).read_bytes()))
        except (FileNotFoundError, zlib.error):
            return None

    def put(self, key: str, trace: Trace) -> None:
        write_atomically(self._path(key), zlib.compress(trace.to_bytes(), 1))

    def drop(self, key: str) -> None:
        self._path(key).unlink(missing_ok=True)

    def _path(self, key: str) -> Path:
        return self._folder / key[:2] / key[2:]
