"""A trace: a row per tick and a column per signal, plus events and the statements that ran."""

import hashlib
import json
from bisect import bisect_left
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any, Literal, NamedTuple

import numpy as np
import pyarrow as pa
from numpy.typing import NDArray
from pydantic import FiniteFloat

Value = float | bool | str | tuple[str] | None
"""What a driver reports. Anything but a scalar comes as JSON text in a tuple."""
Runs = tuple[Sequence[int], Sequence[Value]]
"""A signal's changes: the ticks, rising from 0, and the value from each on."""
ReportedRuns = tuple[list[int], list[FiniteFloat | bool | str | tuple[str] | None]]
"""`Runs`, as a driver's reply must give them."""
MAX_TRACE_BYTES = 128 * 2**20
_JSON = {b"encoding": b"json"}


class Event(NamedTuple):
    tick: int
    kind: Literal["error", "sound", "dialog", "navigation", "input"]
    text: str


@dataclass(frozen=True)
class Trace:
    ticks: int
    signals: pa.RecordBatch
    events: tuple[Event, ...] = ()
    covered: Mapping[str, Sequence[int]] = field(default_factory=dict)
    """For each file, the byte offsets of the statements that ran."""
    stopped: str | None = None
    """Why the game did not reach the last tick."""

    @classmethod
    def from_runs(cls, ticks: int, runs: Mapping[str, Runs], **rest: Any) -> "Trace":
        columns = [_column(name, ticks, *changes) for name, changes in sorted(runs.items())]
        schema = pa.schema([column for column, _ in columns])
        return cls(ticks, pa.RecordBatch.from_arrays([array for _, array in columns], schema=schema), **rest)

    @classmethod
    def halted(cls, ticks: int, signals: Iterable[str], reason: str) -> "Trace":
        return cls.from_runs(ticks, dict.fromkeys(signals, ([0], [None])), stopped=reason)

    @property
    def errors(self) -> list[Event]:
        return [event for event in self.events if event.kind == "error"]

    @cached_property
    def behaviour(self) -> str:
        """A hash of all that a check can see. Coverage is left out."""
        content = hashlib.sha256(json.dumps([self.ticks, self.events, self.stopped]).encode())
        for name in self.signals.schema.names:
            column = self.signals[name]
            if pa.types.is_dictionary(column.type):
                content.update(json.dumps(column.dictionary.to_pylist()).encode())
                column = column.indices
            content.update(f"{name}:{self.signals[name].type}".encode())
            content.update(np.asarray(column.to_numpy(zero_copy_only=False), float).tobytes())
        return content.hexdigest()

    def column(self, name: str) -> tuple[NDArray[Any], NDArray[np.bool_]]:
        """A signal's values, and where they could be read."""
        column = self.signals[name]
        known = column.is_valid().to_numpy(zero_copy_only=False) if column.null_count else np.ones(self.ticks, bool)
        if pa.types.is_dictionary(column.type):
            words = column.dictionary.to_pylist()
            if self.signals.schema.field(name).metadata == _JSON:
                words = [json.loads(word) for word in words]
            indices = column.indices.fill_null(len(words)) if column.null_count else column.indices
            return np.fromiter([*words, None], object)[indices.to_numpy()], known
        if column.null_count and pa.types.is_boolean(column.type):
            column = column.fill_null(False)
        return column.to_numpy(zero_copy_only=False), known

    def values(self, name: str) -> list[Any]:
        """A signal as JSON data, with None where it could not be read."""
        values, known = self.column(name)
        return [_plain(value) if ok else None for value, ok in zip(values.tolist(), known, strict=True)]

    def ran(self, path: str, start: int, end: int) -> bool:
        """Whether a statement that starts in this range of bytes ran."""
        offsets = self.covered.get(path, ())
        return bisect_left(offsets, start) < bisect_left(offsets, end)

    def first_difference(self, other: "Trace") -> str | None:
        if self.behaviour == other.behaviour:
            return None
        if self.stopped or other.stopped:
            return self.stopped or other.stopped
        tick, what = min(self.differences(other), default=(0, "the order of events"))
        return f"{what} differs at tick {tick}"

    def differences(self, other: "Trace") -> list[tuple[int, str]]:
        """The events that only one has, and the first tick at which each signal differs; the earliest first."""
        found = [(event.tick, f"the {event.kind} {event.text!r}") for event in {*self.events} ^ {*other.events}]
        for name in self.signals.schema.names:
            pairs = enumerate(zip(self.values(name), other.values(name), strict=True))
            found += islice(((tick, f"{name} ({one!r}, then {two!r})") for tick, (one, two) in pairs if one != two), 1)
        return sorted(found)

    def to_bytes(self) -> bytes:
        """An Arrow IPC stream, with the rest of the trace in the schema's metadata."""
        rest = json.dumps([self.ticks, self.events, self.covered, self.stopped, self.behaviour])
        batch = self.signals.replace_schema_metadata({"playproof": rest})
        sink = pa.BufferOutputStream()
        with pa.ipc.new_stream(sink, batch.schema) as writer:
            writer.write_batch(batch)
        return bytes(sink.getvalue())

    @classmethod
    def from_bytes(cls, content: bytes) -> "Trace":
        batch = pa.ipc.open_stream(content).read_next_batch()
        ticks, events, covered, stopped, behaviour = json.loads(batch.schema.metadata[b"playproof"])
        trace = cls(ticks, batch, tuple(Event(*event) for event in events), covered, stopped)
        vars(trace)["behaviour"] = behaviour
        return trace


def lines_at(source: bytes, offsets: Iterable[int]) -> list[int]:
    """The lines, from 1, on which covered statements start."""
    breaks = np.flatnonzero(np.frombuffer(source, np.uint8) == ord("\n"))
    return sorted(set((np.searchsorted(breaks, list(offsets)) + 1).tolist()))


def _plain(value: Any) -> Any:
    return int(value) if isinstance(value, float) and value.is_integer() and abs(value) < 2**53 else value


def _column(name: str, ticks: int, starts: Sequence[int], values: Sequence[Value]) -> tuple[pa.Field, pa.Array]:
    edges = np.array([*starts, ticks], np.int64)
    lengths = edges[1:] - edges[:-1]
    if len(starts) != len(values) or edges[0] != 0 or (lengths <= 0).any():
        raise ValueError(f"the ticks of {name} are out of order")
    kinds = set(map(type, values))
    missing = np.repeat([value is None for value in values], lengths) if type(None) in kinds else None
    kinds.discard(type(None))
    if kinds <= {float} or kinds == {bool}:
        array = pa.array(np.repeat(np.array(values, bool if bool in kinds else float), lengths), mask=missing)
        return pa.field(name, array.type), array
    if kinds != {str}:
        values = [value[0] if isinstance(value, tuple) else json.dumps(_plain(value)) for value in values]
    words: dict[Value, int] = {}
    indices = np.array([words.setdefault(value, len(words)) for value in values], np.int32)
    if kinds != {str}:
        for word in words:
            json.loads(str(word))  # A forged trace must fail here, not inside a check.
    array = pa.DictionaryArray.from_arrays(
        pa.array(np.repeat(indices, lengths), mask=missing), pa.array([word or "" for word in words], pa.string())
    )
    return pa.field(name, array.type, metadata=None if kinds == {str} else _JSON), array
